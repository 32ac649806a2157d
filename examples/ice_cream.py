"""An invented ice-cream stand. Sales rise with the temperature, then fall in extreme heat."""

import numpy as np

COLDEST, HOTTEST = 10.0, 40.0  # °C
NOISE = 15.0  # Scoops: the standard deviation of a day's luck.


def typical_sales(temperature: np.ndarray) -> np.ndarray:
    """Scoops sold on an average day at each temperature: the rule that a model tries to find."""
    return 40 + 130 * np.exp(-(((temperature - 30) / 11) ** 2))


def sales_on(temperature: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Scoops sold on particular days, luck included."""
    return typical_sales(temperature) + rng.normal(0, NOISE, temperature.shape)


def ledger(days: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Temperatures and sales that the seller wrote down, each of shape (days,).

    The range is cut into equal bands, with one day somewhere in each. Purely random days often
    leave half the range bare, and a fit would then fail for want of coverage, whatever its shape.
    """
    band = (HOTTEST - COLDEST) / days
    temperature = COLDEST + band * (np.arange(days) + rng.uniform(0.1, 0.9, days))
    return temperature, sales_on(temperature, rng)


def new_days(days: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Temperatures and sales of days still to come, each of shape (days,)."""
    temperature = rng.uniform(COLDEST, HOTTEST, days)
    return temperature, sales_on(temperature, rng)
