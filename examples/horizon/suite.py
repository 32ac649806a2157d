"""An invented suite of tasks, and invented agents whose true horizons we know."""

import numpy as np

from examples.horizon.attempts import Attempts

SHORTEST, LONGEST = 1 / 16, 2048  # Minutes: from about 4 seconds to about 34 hours.
LIKE_FAMILY, LIKE_TASK = 0.6, 0.7


def tasks(families: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each task's human minutes and family. A family has 1 to 5 tasks of similar length."""
    low, high = np.log2(SHORTEST) + 0.5, np.log2(LONGEST) - 0.5
    typical = rng.uniform(low, high, families)
    family = np.repeat(np.arange(families), rng.integers(1, 6, families).astype(int))
    return 2 ** (typical[family] + rng.uniform(-0.5, 0.5, len(family))), family


def attempts(
    horizon: float, steepness: float, families: int, runs: int, rng: np.random.Generator
) -> Attempts:
    """Results of an agent whose log odds of success fall by `steepness` as a task's time doubles.

    A run succeeds when the log odds beat its luck. Every run's luck is a logistic draw, so the
    average over tasks follows the logistic curve exactly. But runs often share their task's luck,
    and tasks their family's: real agents, too, fail the same way again and again.
    """
    minutes, family = tasks(families, rng)
    luck = rng.logistic(size=families)[family]
    luck = np.where(rng.random(luck.shape) < LIKE_FAMILY, luck, rng.logistic(size=luck.shape))
    shape = (runs, len(minutes))
    luck = np.where(rng.random(shape) < LIKE_TASK, luck, rng.logistic(size=shape))

    log_odds = steepness * np.log2(horizon / minutes)
    return Attempts(minutes, np.sum(log_odds > luck, axis=0), np.full(len(minutes), runs), family)
