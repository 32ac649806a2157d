"""Learn how hard each task is, then how difficulty rises with human time, then invert that."""

from typing import NamedTuple

import numpy as np

from examples.horizon import logistic
from examples.horizon.attempts import Attempts
from examples.irt import fitting, model

BAND = 1.5  # Tasks within this many doublings of each other share a point of the curve.


class Calibration(NamedTuple):
    """Abilities and difficulties are in log odds:  P(success) = sigmoid(ability − difficulty)."""

    ability: np.ndarray  # Shape (agents,).
    difficulty: np.ndarray  # Shape (tasks,), as is the scatter: its distance from the curve.
    scatter: np.ndarray
    lengths: np.ndarray  # The curve's corners: log₂ minutes, and the typical difficulty there.
    typical: np.ndarray

    def chance(self, length: np.ndarray) -> np.ndarray:
        """Each agent's success, averaged over tasks of each length. Shape (agents, lengths)."""
        lead = self.ability[:, None] - np.interp(length, self.lengths, self.typical)
        quirks = np.quantile(self.scatter, (np.arange(15) + 0.5) / 15)
        return logistic.sigmoid(lead[:, :, None] - quirks).mean(axis=2)

    def horizons(self) -> np.ndarray:
        """The minutes at which typical difficulty equals each ability. NaN off the curve's ends."""
        return 2 ** np.interp(self.ability, self.typical, self.lengths, left=np.nan, right=np.nan)


def calibrate(results: list[Attempts]) -> Calibration:
    """`results` holds each agent's attempts at the same tasks."""
    ability, difficulty = rasch(results)
    length, weight = results[0].length, results[0].weight
    lengths, typical = rising_curve(length, difficulty, weight)
    scatter = difficulty - np.interp(length, lengths, typical)
    return Calibration(ability, difficulty, scatter, lengths, typical)


def rasch(results: list[Attempts]) -> tuple[np.ndarray, np.ndarray]:
    """Abilities and difficulties, found without looking at human time.

    There are many tasks and few agents, so the usual parts are swapped: tasks are the population
    that is averaged over. A task that every agent solves then still gets a finite difficulty.
    """
    right = np.array([agent.successes for agent in results]).T
    tried = np.array([agent.runs for agent in results]).T
    answers = model.Answers(right, tried, np.ones(len(right)))
    agents = fitting.fit(answers, "1pl", tolerance=1e-5).items
    return agents.intercept, -agents.slope[0] * model.abilities(agents, answers)


def rising_curve(x: np.ndarray, y: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The corners of a rising line through the points: centred isotonic regression.

    Average the points in each band of x. Wherever an average fails to rise, pool it with the one
    before. Each pool gives one corner, at its centre.
    """
    band = np.floor(x / BAND)
    pools: list[np.ndarray] = []  # Each holds the sums of weight, weight · x and weight · y.
    for members in band == np.unique(band)[:, None]:
        pool = np.array([weight, weight * x, weight * y]) @ members
        while pools and pools[-1][2] / pools[-1][0] >= pool[2] / pool[0]:
            pool += pools.pop()
        pools.append(pool)
    total, sum_x, sum_y = np.array(pools).T
    return sum_x / total, sum_y / total


def straight(results: list[Attempts]) -> np.ndarray:
    """The usual method: each agent's own logistic curve (a, b), shape (agents, 2)."""
    return np.array([logistic.fit(agent) for agent in results])


def held_out_losses(results: list[Attempts], held_out: np.ndarray) -> np.ndarray:
    """The log loss of (straight, calibrated) on the `held_out` tasks, after fitting the others.

    Tasks keep their weights in the whole suite, so the losses of all the folds add up to a mean.
    """
    rest = [Attempts(*(part[~held_out] for part in agent)) for agent in results]
    length, weight = results[0].length[held_out], results[0].weight[held_out]
    share = np.array([agent.share[held_out] for agent in results])

    a, b = straight(rest).T[:, :, None]
    chance = np.array([logistic.sigmoid(a + b * length), calibrate(rest).chance(length)])
    chance = np.clip(chance, 1e-4, 1 - 1e-4)
    loss = -share * np.log(chance) - (1 - share) * np.log(1 - chance)
    return loss.mean(axis=1) @ weight


def doubling_time(months: np.ndarray, horizons: np.ndarray) -> float | None:
    """Months a doubling, from a line through log₂ horizon. None without a rising trend."""
    known = ~np.isnan(horizons)
    if known.sum() < 3:
        return None
    slope = np.polyfit(months[known], np.log2(horizons[known]), 1)[0]
    return float(1 / slope) if slope > 1e-3 else None
