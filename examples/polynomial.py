"""Fitting a polynomial by least squares, with an optional penalty on large coefficients."""

import numpy as np
from numpy.polynomial import Polynomial


def powers(x: np.ndarray, degree: int, span: tuple[float, float]) -> np.ndarray:
    """The columns 1, u, u², ... where u is x with `span` mapped to [-1, 1].

    Without the mapping, x¹⁰ can dwarf x by so much that rounding wipes out the answer.
    Returns shape (len(x), degree + 1).
    """
    low, high = span
    u = (2 * x - low - high) / (high - low)
    return np.vander(u, degree + 1, increasing=True)


def fit(
    x: np.ndarray,
    y: np.ndarray,
    degree: int,
    penalty: float = 0.0,
    span: tuple[float, float] | None = None,
) -> Polynomial:
    """The curve that minimises  mean((curve(x) - y)²) + penalty · (w₁² + w₂² + ...).

    The constant w₀ is not penalised. If many curves pass through every point, this is the one
    with the smallest coefficients. `x` and `y` have shape (n,). Call the result to predict.
    """
    span = span or (x.min(), x.max())
    features = powers(x, degree, span)

    # The penalty is least squares too: one more row for each coefficient, asking it to be zero.
    pull = np.sqrt(len(x) * penalty) * np.eye(degree + 1)[1:]
    rows = np.vstack([features, pull])
    targets = np.concatenate([y, np.zeros(degree)])

    coefficients = np.linalg.lstsq(rows, targets)[0]
    return Polynomial(coefficients, domain=span)


def rmse(curve: Polynomial, x: np.ndarray, y: np.ndarray) -> float:
    """Root mean squared error: the size of a typical miss, in the units of y."""
    return float(np.sqrt(np.mean((curve(x) - y) ** 2)))


def cross_validated_rmse(
    x: np.ndarray, y: np.ndarray, degree: int, penalty: float, folds: list[np.ndarray]
) -> float:
    """The RMSE when each fold, an array of row numbers, is predicted from all the other rows."""
    span = (x.min(), x.max())
    misses = []
    for held_out in folds:
        curve = fit(np.delete(x, held_out), np.delete(y, held_out), degree, penalty, span)
        misses.append(curve(x[held_out]) - y[held_out])
    return float(np.sqrt(np.mean(np.concatenate(misses) ** 2)))
