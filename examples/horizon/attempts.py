"""One agent's results on a suite of tasks."""

from typing import NamedTuple

import numpy as np


class Attempts(NamedTuple):
    """Each array has shape (tasks,). Families of similar tasks are numbered from 0."""

    minutes: np.ndarray  # How long the task takes a person.
    successes: np.ndarray
    runs: np.ndarray
    family: np.ndarray

    @property
    def length(self) -> np.ndarray:
        """Human time on a scale of doublings: 0 is one minute, 1 is two, 2 is four."""
        return np.log2(self.minutes)

    @property
    def share(self) -> np.ndarray:
        """The share of each task's runs that succeeded."""
        return self.successes / self.runs

    @property
    def weight(self) -> np.ndarray:
        """Each task's say in the fit: a family of nine counts as three lone tasks, not nine."""
        weight = 1 / np.sqrt(np.bincount(self.family)[self.family])
        return weight / weight.sum()
