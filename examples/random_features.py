"""A model with any number of weights: a weighted sum of random waves."""

from typing import NamedTuple

import numpy as np

PACE = 0.2  # Wave k has a frequency of up to k · PACE radians per unit of x.


class Waves(NamedTuple):
    """Random cosines, which are drawn once and never trained. Each array has shape (count,)."""

    height: np.ndarray
    frequency: np.ndarray
    phase: np.ndarray

    def at(self, x: np.ndarray) -> np.ndarray:
        """The features: each wave's value at each x. Returns shape (len(x), count)."""
        return self.height * np.cos(np.outer(x, self.frequency) + self.phase)


def random_waves(count: int, rng: np.random.Generator) -> Waves:
    """Waves that tend to grow faster and fainter down the list.

    A faint wave needs a large weight to matter, so a fit with small weights is a smooth one.
    """
    k = np.arange(1, count + 1)
    return Waves(1 / k, PACE * k * rng.random(count), rng.uniform(0, 2 * np.pi, count))


def fit(features: np.ndarray, y: np.ndarray, penalty: float = 0.0) -> np.ndarray:
    """The weights that minimise  mean((features @ w - y)²) + penalty · Σw².

    With no penalty and more features than rows, endless choices fit exactly, and this is the one
    with the least Σw². `features` has shape (rows, count), and `y` has shape (rows,).
    """
    left, singular, right = np.linalg.svd(features, full_matrices=False)
    # With no penalty the gain is 1 / singular. The least singular value comes closest to zero
    # when the matrix is square, and that is the peak of double descent.
    gain = singular / (singular**2 + len(y) * penalty)
    return right.T @ (gain * (left.T @ y))
