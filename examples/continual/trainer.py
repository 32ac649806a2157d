"""Train on each task in turn, and test on all of them along the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from examples.continual.method import Lesson, Method
from examples.continual.scenarios import Scenario
from examples.continual.tasks import Task
from examples.network import Network
from examples.optimisers import Adam, Optimiser


@dataclass(frozen=True)
class Report:
    """How things stand after `step` steps in all. Step 0 is the untrained network."""

    step: int
    task: int  # The task being learnt, counting from 0.
    between_tasks: bool  # True before the first task and at the end of each.
    accuracy: np.ndarray  # On each task's test examples, shape (tasks,).
    network: Network  # Goes on changing: copy it to keep this moment.


def take_step(
    network: Network,
    lesson: Lesson,
    method: Method,
    optimiser: Optimiser,
    batch_size: int,
    rng: np.random.Generator,
) -> None:
    """Change the weights once. The method chooses the examples and the loss."""
    batch = method.next_batch(lesson, batch_size, rng)
    _, gradient = method.loss_and_gradient(network, lesson, batch)
    optimiser.step(network.weights, gradient)
    method.after_step(network, gradient)


def train(
    tasks: Sequence[Task],
    scenario: str,
    method: Method,
    *,
    seed: int = 0,
    hidden: Sequence[int] = (64,),
    steps: int = 100,
    batch_size: int = 32,
    rate: float = 0.005,
    optimiser: Callable[[float], Optimiser] = Adam,
    report_every: int | None = None,
) -> Iterator[Report]:
    """Take `steps` steps on each task. Report between tasks, and every `report_every` steps.

    One seed gives every method the same initial weights. Arithmetic is in float64 unless the
    inputs are float32.
    """
    if len({task.x.shape[1] for task in tasks}) != 1:
        raise ValueError("give at least one task, and the same number of features in each")
    if min(steps, batch_size) < 1:
        raise ValueError("steps and batch_size must each be at least 1")
    layout = Scenario(scenario, [task.classes for task in tasks])
    rng = np.random.default_rng(seed)
    dtype = np.float32 if tasks[0].x.dtype == np.float32 else np.float64
    untrained = Network([tasks[0].x.shape[1], *hidden, layout.outputs], rng, dtype)

    def test(network: Network, task: int, latest: int) -> float:
        targets = layout.targets(task, tasks[task].test_y)
        return network.accuracy(tasks[task].test_x, targets, layout.allowed(task, latest))

    numbers = range(len(tasks))
    yield Report(0, 0, True, np.array([test(untrained, j, 0) for j in numbers]), untrained)

    for i, task in enumerate(tasks):
        if i == 0 or not method.shares_network:
            network, descent = untrained.copy(), optimiser(rate)
        lesson = Lesson.of(task, i, layout)
        method.begin_task(network, lesson)

        for step in range(1, steps + 1):
            take_step(network, lesson, method, descent, batch_size, rng)
            if step == steps:
                method.end_task(network, lesson, rng)
            if step % (report_every or steps) == 0 or step == steps:
                accuracy = np.array([test(method.network_for(j, network), j, i) for j in numbers])
                yield Report(i * steps + step, i, step == steps, accuracy, network)


def accuracy_matrix(reports: Iterable[Report]) -> np.ndarray:
    """R, of shape (tasks + 1, tasks): row 0 is the untrained network, row i follows i tasks."""
    return np.array([report.accuracy for report in reports if report.between_tasks])
