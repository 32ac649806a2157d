"""How much would the horizon change with another suite? Redraw the suite from itself and see."""

import numpy as np

from examples.horizon import logistic
from examples.horizon.attempts import Attempts


def redraw(
    attempts: Attempts, draws: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Draw families, then tasks within each, then runs of each task, all with replacement.

    Returns each task's share of successes and its weight, both of shape (draws, tasks).
    A task that was drawn twice weighs double, and one that was not drawn weighs nothing.
    """
    size = np.bincount(attempts.family)
    by_family = np.argsort(attempts.family, kind="stable")
    first = np.cumsum(size) - size

    families = rng.integers(len(size), size=draws * len(size)).astype(int)
    family = np.repeat(families, size[families])  # One place for each of a family's tasks.
    task = by_family[first[family] + (rng.random(len(family)) * size[family]).astype(int)]
    runs = attempts.runs[task].astype(np.int64)
    share = rng.binomial(runs, attempts.share[task]) / runs

    tasks = len(attempts.runs)
    draw = np.repeat(np.arange(len(families)) // len(size), size[families])
    copies = np.bincount(draw * tasks + task, minlength=draws * tasks).reshape(draws, tasks)
    shares = np.bincount(draw * tasks + task, share, draws * tasks).reshape(draws, tasks)
    weight = copies * attempts.weight
    return shares / np.maximum(copies, 1), weight / weight.sum(axis=1, keepdims=True)


def curves(attempts: Attempts, draws: int, rng: np.random.Generator) -> np.ndarray:
    """The (a, b) fitted to each redrawn suite, shape (draws, 2)."""
    return logistic.fit_many(attempts.length, *redraw(attempts, draws, rng))


def horizons(attempts: Attempts, curves: np.ndarray, threshold: float = 0.5) -> np.ndarray:
    """Each curve's horizon in minutes, shape (draws,).

    A curve that does not fall counts as infinity if it is above the threshold at a typical task,
    and as 0 if below. Dropping such curves would make the interval look better than it is.
    """
    a, b = curves.T
    above = logistic.sigmoid(a + b * attempts.length.mean()) > threshold
    minutes = np.where(above, np.inf, 0.0)
    minutes[b < 0] = [logistic.horizon(a, b, threshold) for a, b in curves[b < 0]]
    return minutes


def interval(minutes: np.ndarray, level: float = 0.95) -> tuple[float, float]:
    """The range that holds the middle `level` of the redrawn horizons."""
    beyond = int(len(minutes) * (1 - level) / 2)
    ordered = np.sort(minutes)
    return float(ordered[beyond]), float(ordered[-1 - beyond])
