"""Two ways to keep weights small: shrink them at every step, or add a penalty to the loss."""

from typing import NamedTuple

import numpy as np

from examples.optimisers import SGD, AdamW, Optimiser

RATE = 0.02
USEFUL, USELESS = 2, 20  # Columns. One blank column follows them.
TYPICAL_TEMPERATURE, TEMPERATURE_SPREAD = 25.0, 8.7  # °C
TYPICAL_SALES, SALES_SPREAD = 115.0, 45.0  # Scoops


class Days(NamedTuple):
    columns: np.ndarray  # (days, USEFUL + USELESS + 1)
    sales: np.ndarray  # (days,), in units of SALES_SPREAD above TYPICAL_SALES


def with_clutter(temperature: np.ndarray, sales: np.ndarray, rng: np.random.Generator) -> Days:
    """A ledger with too many columns, each of a size of about 1.

    Two describe the temperature, twenty are random numbers, and the last is always zero.
    """
    warmth = (temperature - TYPICAL_TEMPERATURE) / TEMPERATURE_SPREAD
    useless = rng.normal(size=(len(sales), USELESS))
    columns = np.column_stack([warmth, warmth**2 - 1, useless, np.zeros(len(sales))])
    return Days(columns, (sales - TYPICAL_SALES) / SALES_SPREAD)


def gradient(weights: np.ndarray, days: Days, penalty: float) -> np.ndarray:
    """The gradient of  ½ mean(miss²) + ½ penalty · Σw²."""
    misses = days.columns @ weights - days.sales
    return days.columns.T @ misses / len(misses) + penalty * weights


def make_optimiser(name: str, decay: float) -> Optimiser:
    """SGD or Adam, shrinking every weight by the share  RATE · decay  at each step."""
    return SGD(RATE, decay) if name == "sgd" else AdamW(RATE, decay)


def train(
    start: np.ndarray, batches: list[Days], optimiser: Optimiser, penalty: float = 0.0
) -> np.ndarray:
    """The weights before and after each batch. Returns shape (len(batches) + 1, len(start)).

    Weight decay is the optimiser's business. An L2 penalty reaches it mixed into the gradient.
    """
    weights = start.copy()
    history = [start]
    for batch in batches:
        optimiser.step(weights, gradient(weights, batch, penalty))
        history.append(weights.copy())
    return np.array(history)


def rmse(history: np.ndarray, days: Days) -> np.ndarray:
    """The error in scoops of each row of weights in `history`."""
    misses = history @ days.columns.T - days.sales
    return SALES_SPREAD * np.sqrt(np.mean(misses**2, axis=-1))
