"""The curve  P(success) = sigmoid(a + b · log₂ minutes),  and where it crosses a threshold."""

import numpy as np

from examples.horizon.attempts import Attempts

PENALTY = 1e-5  # Just enough to keep the slope finite. It reproduces METR's figures.


def sigmoid(log_odds: np.ndarray) -> np.ndarray:
    """1 / (1 + e⁻ᶻ), written so that it cannot overflow."""
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def horizon(a: float, b: float, threshold: float = 0.5) -> float:
    """The minutes at which the curve equals `threshold`. The slope `b` must be negative."""
    log_odds = np.log(threshold / (1 - threshold))
    doublings = (log_odds - a) / b
    return float(2 ** np.clip(doublings, -1000, 1000))  # A nearly flat curve would overflow.


def fit(attempts: Attempts, penalty: float = PENALTY) -> tuple[float, float]:
    """The intercept a and slope b of the curve that best explains the attempts."""
    a, b = fit_many(attempts.length, attempts.share[None], attempts.weight[None], penalty)[0]
    return float(a), float(b)


def fit_many(
    length: np.ndarray, share: np.ndarray, weight: np.ndarray, penalty: float = PENALTY
) -> np.ndarray:
    """Minimise  weighted log loss + penalty · b² / 2  by Newton's method, for many curves at once.

    `length` has shape (tasks,). `share` and `weight` have shape (curves, tasks), and each row of
    weights sums to 1. Returns each curve's (a, b), shape (curves, 2).
    """
    x = np.array([np.ones_like(length), length])  # Log odds are (a, b) @ x.
    products = (x[:, None] * x).reshape(4, -1)
    pull = np.array([0, penalty])  # The intercept is free.
    curves = np.zeros((len(share), 2))
    busy = np.arange(len(share))

    for _ in range(100):
        now, y, w = curves[busy], share[busy], weight[busy]
        chance = sigmoid(now @ x)
        gradient = (w * (chance - y)) @ x.T + pull * now
        curvature = ((w * chance * (1 - chance)) @ products.T).reshape(-1, 2, 2)
        curvature += np.diag(pull + 1e-12)
        step = np.linalg.solve(curvature, gradient[:, :, None])[:, :, 0]

        # Far from the answer a full step can overshoot, so a long one is shortened.
        reach = np.sqrt(np.sum(w * (step @ x) ** 2, axis=1, keepdims=True))
        curves[busy] -= step / np.maximum(1, reach / 5)

        busy = busy[np.sum(gradient * step, axis=1) > 1e-12]  # Twice the loss still to be shed.
        if not len(busy):
            break
    return curves
