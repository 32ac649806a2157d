"""Four summaries of the accuracy matrix R, which has shape (T + 1, T) for T tasks.

Row 0 is the untrained network and row i follows the i-th task. Each column is one task's test.
The formulas number tasks from 1, so their R[i, j] is `matrix[i, j - 1]`.
All but the first need at least two tasks.
"""

import numpy as np


def average_accuracy(matrix: np.ndarray) -> float:
    """ACC, the mean of R[T, j]: how good the network is in the end (Lopez-Paz and Ranzato)."""
    return float(np.mean(matrix[-1]))


def backward_transfer(matrix: np.ndarray) -> float:
    """BWT, the mean of R[T, j] - R[j, j] for j < T: what later tasks did to earlier ones."""
    just_learnt = np.diagonal(matrix[1:])
    return float(np.mean((matrix[-1] - just_learnt)[:-1]))


def forward_transfer(matrix: np.ndarray) -> float:
    """FWT, the mean of R[j - 1, j] - R[0, j] for j > 1: the head start that earlier tasks gave."""
    just_before = np.diagonal(matrix)
    return float(np.mean((just_before - matrix[0])[1:]))


def forgetting(matrix: np.ndarray) -> float:
    """The mean fall of each task j < T from its best R[i, j], 1 ≤ i < T (Chaudhry et al.).

    This is -BWT, unless some task was at its best at another time than the end of its own turn.
    """
    best = matrix[1:-1].max(axis=0)
    return float(np.mean((best - matrix[-1])[:-1]))
