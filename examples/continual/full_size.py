"""Read the stored results of our full-size split MNIST experiment.

It is too long for a browser. `python -m examples.replication.split_mnist` runs it.
"""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

FILE = Path(__file__).parents[1] / "data" / "split_mnist.json"


class Cell(NamedTuple):
    """One method in one scenario. Accuracies are shares from 0 to 1."""

    runs: np.ndarray  # Our final average accuracy, one for each seed.
    published: float
    published_error: float | None

    @property
    def mean(self) -> float:
        return float(np.mean(self.runs))

    @property
    def error(self) -> float | None:
        """The standard error of our mean: the runs' deviation / √(number of runs)."""
        count = len(self.runs)
        return float(np.std(self.runs, ddof=1) / np.sqrt(count)) if count > 1 else None


def load(scenario: str) -> dict[str, Cell]:
    """Each method's cell."""
    cells = json.loads(FILE.read_text(encoding="utf-8"))["cells"]
    return {
        c["method"]: Cell(np.array(c["runs"]), c["published"]["mean"], c["published"]["error"])
        for c in cells
        if c["scenario"] == scenario
    }
