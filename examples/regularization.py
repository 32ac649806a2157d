"""Two ways to hold a linear model back: a ridge penalty, and stopping gradient descent early.

The singular value decomposition splits the data into independent patterns. Plain least squares
fits each in full, however faintly the data shows it. Both methods fit only a share of each, and
they differ only in the formula for that share.
"""

import numpy as np

RATE = 0.1  # Gradient descent is steady while 2 · RATE · clarity < 1 for every pattern.


def kept_by_ridge(clarity: np.ndarray, penalty: np.ndarray | float) -> np.ndarray:
    """The share of each pattern in the minimum of  mean(miss²) + penalty · Σw²."""
    return clarity / (clarity + penalty)


def kept_by_stopping(clarity: np.ndarray, steps: np.ndarray | float) -> np.ndarray:
    """The share of each pattern after `steps` steps of gradient descent on mean(miss²), from 0.

    Each step removes the fraction 2 · RATE · clarity of what is still unfitted. So we can say
    exactly where a billion steps end without taking them.
    """
    # 1 - (1 - 2·RATE·clarity)^steps, written so that a tiny clarity survives rounding.
    return -np.expm1(steps * np.log1p(-2 * RATE * clarity))


class Patterns:
    """A least-squares problem, split into independent patterns, clearest first.

    `features` has shape (rows, weights), with more rows than weights and no constant column: the
    constant is fitted freely. `clarity` is the variance of the features along each pattern.
    """

    def __init__(self, features: np.ndarray, y: np.ndarray) -> None:
        self.mean_features, self.mean_y = features.mean(axis=0), y.mean()
        left, singular, self.directions = np.linalg.svd(
            features - self.mean_features, full_matrices=False
        )
        self.clarity = singular**2 / len(y)
        # A faint pattern needs huge weights to explain even a little luck.
        self.full_fit = left.T @ (y - self.mean_y) / singular

    def weights(self, kept: np.ndarray) -> np.ndarray:
        """The weights that fit the share `kept` of each pattern. Both have shape (..., weights)."""
        return (kept * self.full_fit) @ self.directions

    def predict(self, kept: np.ndarray, features: np.ndarray) -> np.ndarray:
        """Those weights' predictions for the rows of `features`. Returns shape (..., rows)."""
        return self.mean_y + self.weights(kept) @ (features - self.mean_features).T
