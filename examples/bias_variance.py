"""Splitting a model's squared error into bias², variance and noise."""

from typing import NamedTuple

import numpy as np

from examples import ice_cream, polynomial

SPAN = (ice_cream.COLDEST, ice_cream.HOTTEST)


class Parts(NamedTuple):
    """The three parts of the expected squared error at each temperature, in scoops²."""

    bias_squared: np.ndarray
    variance: np.ndarray
    noise: np.ndarray


def predictions(
    ledgers: list[tuple[np.ndarray, np.ndarray]],
    degree: int,
    penalty: float,
    temperatures: np.ndarray,
) -> np.ndarray:
    """What each ledger's own curve predicts. Returns shape (len(ledgers), len(temperatures))."""
    curves = [polynomial.fit(x, y, degree, penalty, SPAN) for x, y in ledgers]
    return np.array([curve(temperatures) for curve in curves])


def decompose(predicted: np.ndarray, temperatures: np.ndarray) -> Parts:
    """Split the error of `predicted`, which has a row a ledger and a column a temperature."""
    truth = ice_cream.typical_sales(temperatures)
    mean_fit = predicted.mean(axis=0)
    return Parts(
        bias_squared=(mean_fit - truth) ** 2,  # How far the fits are out on average.
        variance=np.mean((predicted - mean_fit) ** 2, axis=0),  # How far they disagree.
        noise=np.full_like(truth, ice_cream.NOISE**2),  # What no curve can foresee.
    )


def measured_error(
    predicted: np.ndarray, temperatures: np.ndarray, rng: np.random.Generator
) -> float:
    """The mean squared miss when each prediction meets a new day of its own, luck included.

    This knows nothing of the three parts, so it checks that they add up.
    """
    sales = ice_cream.sales_on(np.broadcast_to(temperatures, predicted.shape), rng)
    return float(np.mean((predicted - sales) ** 2))
