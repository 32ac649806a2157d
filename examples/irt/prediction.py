"""Hide some answers, fit to the rest, and see whether the hidden ones can be predicted."""

from typing import NamedTuple

import numpy as np

from examples.irt import model
from examples.irt.model import Answers, Items

HIDDEN = 0.2
MOST_RESPONDENTS, MOST_CELLS = 2000, 100_000  # More would take longer and tell us little more.


class Scores(NamedTuple):
    """Shares of the hidden answers that were predicted correctly."""

    model: float
    pass_rate: float  # Predicting from the item's pass rate, whoever is answering.


def hide(answers: Answers, rng: np.random.Generator) -> tuple[Answers, Answers]:
    """The answers to fit and the answers to predict, a row for each respondent or for a sample."""
    most = min(MOST_RESPONDENTS, MOST_CELLS // answers.right.shape[1])
    ends = np.cumsum(answers.people)
    people = np.arange(ends[-1]) if ends[-1] <= most else rng.random(most) * ends[-1]
    rows = np.searchsorted(ends, people, side="right")
    right, tried, ones = answers.right[rows], answers.tried[rows], np.ones(len(rows))

    hidden = rng.random(right.shape) < HIDDEN
    shown = Answers(right * ~hidden, tried * ~hidden, ones)
    usable = shown.informative()
    return shown.only(usable), Answers(right * hidden, tried * hidden, ones).only(usable)


def score(items: Items, shown: Answers, hidden: Answers) -> Scores:
    """How well items that were fitted to the `shown` answers predict the `hidden` ones."""

    def accuracy(chance: np.ndarray) -> float:
        # An even chance is called wrong, so that rounding cannot decide it.
        correct = np.where(chance > 0.5 + 1e-4, hidden.right, hidden.tried - hidden.right)
        return float(correct.sum() / hidden.tried.sum())

    pass_rate = shown.right.sum(axis=0) / shown.tried.sum(axis=0)
    return Scores(accuracy(model.predictions(items, shown)), accuracy(pass_rate))
