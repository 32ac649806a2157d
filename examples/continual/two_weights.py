"""EWC on a model with two weights, small enough to solve exactly.

The old task wants both weights at 1, and cares far more about the first. The new task only wants
them to add up to 4. Weights have shape (..., 2).
"""

import numpy as np

OLD_WEIGHTS = np.array([1.0, 1.0])
WANTED_SUM = 4.0


def old_loss(weights: np.ndarray, importance: np.ndarray) -> np.ndarray:
    """½ Σ F (w - w*)²"""
    return np.sum(importance * (weights - OLD_WEIGHTS) ** 2, axis=-1) / 2


def new_loss(weights: np.ndarray) -> np.ndarray:
    """½ (w₁ + w₂ - 4)²"""
    return (np.sum(weights, axis=-1) - WANTED_SUM) ** 2 / 2


def learn(protection: str, strength: float, importance: np.ndarray) -> np.ndarray:
    """The weights that minimise  new loss + λ/2 Σ k (w - w*)²,  where λ is the strength.

    At rest, each spring's pull λ k (w - w*) equals the new task's pull, which is the same on both
    weights. So each moves in proportion to 1/k: the softer spring gives more.
    """
    gap = WANTED_SUM - OLD_WEIGHTS.sum()
    if protection == "none" or strength == 0:
        return OLD_WEIGHTS + gap / 2  # Gradient descent moves both alike until the gap is closed.
    stiffness = importance if protection == "ewc" else np.ones(2)
    give = 1 / stiffness
    return OLD_WEIGHTS + gap * give / (strength + give.sum())
