"""Tasks, and four ways to make a sequence of them out of one data set."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import isqrt

import numpy as np


@dataclass(frozen=True)
class Task:
    """Examples to learn from (`x`, `y`), and others that are only ever used to measure.

    Inputs have shape (n, features). Labels have shape (n,) and count from 0 within each task.
    """

    x: np.ndarray
    y: np.ndarray
    test_x: np.ndarray
    test_y: np.ndarray

    def __post_init__(self) -> None:
        for x, y in (self.x, self.y), (self.test_x, self.test_y):
            if x.ndim != 2 or y.shape != (len(x),) or len(x) == 0:
                raise ValueError(
                    "a task needs inputs of shape (n, features) and labels of shape (n,), "
                    f"with n at least 1, not {x.shape} and {y.shape}"
                )
            if y.dtype.kind not in "iu" or y.min() < 0:
                raise ValueError("labels must be whole numbers, counting from 0")
        if self.x.shape[1] != self.test_x.shape[1]:
            raise ValueError("training and test inputs must have the same number of features")

    @property
    def classes(self) -> int:
        return int(self.y.max()) + 1

    def changed(self, change: Callable[[np.ndarray], np.ndarray]) -> "Task":
        """The same task, with `change` applied to both sets of inputs."""
        return replace(self, x=change(self.x), test_x=change(self.test_x))


def split(whole: Task, size: int = 2) -> list[Task]:
    """A task for each `size` classes: 0 or 1, then 2 or 3, and so on."""
    sequence = []
    for first in range(0, whole.classes, size):
        train, test = whole.y // size == first // size, whole.test_y // size == first // size
        y, test_y = whole.y[train] - first, whole.test_y[test] - first
        sequence.append(Task(whole.x[train], y, whole.test_x[test], test_y))
    return sequence


def permuted(whole: Task, count: int, rng: np.random.Generator) -> list[Task]:
    """The original task, then copies that each shuffle the pixels in one fixed way."""
    orders = [rng.permutation(whole.x.shape[1]) for _ in range(count - 1)]
    return [whole] + [whole.changed(partial(np.take, indices=order, axis=1)) for order in orders]


def rotated(whole: Task, count: int, degrees: float = 30) -> list[Task]:
    """The original task, then copies that each turn the images `degrees` further."""
    return [whole.changed(partial(rotate, degrees=i * degrees)) for i in range(count)]


def noisy_then_clean(whole: Task, rng: np.random.Generator, noise: float = 0.6) -> list[Task]:
    """The images on a background of static, from 0 to `noise` bright, then the originals."""

    def add_static(x: np.ndarray) -> np.ndarray:
        return np.maximum(x, noise * rng.random(x.shape, np.float32))

    return [whole.changed(add_static), whole]


def rotate(images: np.ndarray, degrees: float) -> np.ndarray:
    """Square images of shape (n, side²), turned anticlockwise about their centre."""
    side = isqrt(images.shape[1])
    if side**2 != images.shape[1]:
        raise ValueError(f"{images.shape[1]} features cannot be the pixels of a square image")
    centre = (side - 1) / 2
    row, column = np.indices((side, side)).reshape(2, -1) - centre
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    # Where each new pixel lay before the turn. It blends the four old pixels around that point.
    source = np.array([cos * row + sin * column, cos * column - sin * row]) + centre
    turned = np.zeros(images.shape, np.result_type(images, np.float32))
    for offset in (0, 0), (0, 1), (1, 0), (1, 1):
        corner = np.floor(source).astype(int) + np.array(offset)[:, None]
        inside = np.all((corner >= 0) & (corner < side), axis=0)
        share = inside * np.prod(1 - np.abs(source - corner), axis=0)
        turned += share * images[:, np.where(inside, corner[0] * side + corner[1], 0)]
    return turned
