"""Marginal maximum likelihood by the EM algorithm.

Nobody's ability is known, so the chance of their answers is averaged over every ability that they
might have. EM guesses the abilities from the items, refits the items to the guesses, and repeats.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from examples.irt import model
from examples.irt.model import Answers, Items

STEEPEST = 6.0  # An item that splits the respondents perfectly would get an infinite slope.
ROUNDS = 300


class Fit(NamedTuple):
    items: Items
    log_likelihood: float
    settled: bool


def improve(items: Items, answers: Answers, grid: np.ndarray, kind: str) -> tuple[Items, float]:
    """One step of EM: better items, and the log-likelihood of the items that were given."""
    # E: share each respondent's answers out over the abilities that they might have.
    right, tried = np.zeros((2, len(grid), len(items.slope)))
    log_likelihood = 0.0
    for block, belief, log_chance in model.beliefs(items, answers, grid):
        people = belief.T * block.people
        right += people @ block.right
        tried += people @ block.tried
        log_likelihood += block.people @ log_chance

    # M: each item is now a logistic regression on ability. Take one Newton step in each.
    chance = items.chance(grid)
    surplus = right - tried * chance
    weight = tried * chance * (1 - chance) + 1e-12
    centre = grid @ weight / weight.sum(axis=0)
    offset = grid[:, None] - centre  # About its centre, a curve tilts without shifting.
    gradient, curvature = (surplus * offset).sum(axis=0), (weight * offset**2).sum(axis=0)

    tilt = {"rasch": 0, "1pl": gradient.sum() / curvature.sum(), "2pl": gradient / curvature}[kind]
    slope = np.clip(items.slope + np.clip(tilt, -1, 1), -STEEPEST, STEEPEST)
    shift = np.clip(surplus.sum(axis=0) / weight.sum(axis=0), -1, 1)
    return Items(slope, items.intercept + shift - centre * (slope - items.slope)), log_likelihood


def rounds(answers: Answers, kind: str, tolerance: float = 1e-6) -> Iterator[Fit]:
    """Ever better fits. `kind` is rasch (slopes of 1), 1pl (one shared slope) or 2pl (one each).

    Every item must be informative. EM alone creeps, so each round takes two steps and then leaps
    further along their path (the SQUAREM method), keeping the leap only if it is no worse.
    """
    grid = model.levels(answers)
    right, tried = answers.totals()
    items = Items(np.ones(len(right)), np.log((right + 0.5) / (tried - right + 0.5)))
    boldest = 4.0

    for _ in range(ROUNDS):
        once, log_likelihood = improve(items, answers, grid, kind)
        step = np.subtract(once, items)
        settled = bool(np.abs(step).max() < tolerance)
        yield Fit(items, float(log_likelihood), settled)
        if settled:
            return

        twice, to_beat = improve(once, answers, grid, kind)
        bend = np.subtract(twice, once) - step
        leap = np.clip(np.linalg.norm(step) / (np.linalg.norm(bend) + 1e-300), 1, boldest)
        slope, intercept = np.array(items) + 2 * leap * step + leap**2 * bend
        landing = Items(np.clip(slope, -STEEPEST, STEEPEST), intercept)
        after, reached = improve(landing, answers, grid, kind)
        if reached >= to_beat - 1e-9:
            items, boldest = after, max(boldest, 2 * leap)
        else:
            items, boldest = twice, max(1, leap / 4)


def fit(answers: Answers, kind: str, tolerance: float = 1e-6) -> Fit:
    """The last of the `rounds`."""
    return deque(rounds(answers, kind, tolerance), maxlen=1)[0]
