"""Choosing between models with days that were held back, and what the choosing costs."""

import numpy as np

from examples import polynomial


def k_folds(rows: int, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Deal the row numbers into `k` folds whose sizes differ by at most one.

    Shuffle first: a ledger sorted by temperature would otherwise put all its hot days in one fold.
    """
    return np.array_split(rng.permutation(rows), k)


def scores(x: np.ndarray, y: np.ndarray, degrees: range, held_out: list[np.ndarray]) -> np.ndarray:
    """The RMSE of each degree on the folds in `held_out`, each predicted from all other rows.

    One fold is a validation set, and all of them make cross-validation. With none, a curve is
    scored on the rows that it was fitted to. Returns shape (len(degrees),).
    """
    if not held_out:
        return np.array([polynomial.rmse(polynomial.fit(x, y, d), x, y) for d in degrees])
    return np.array([polynomial.cross_validated_rmse(x, y, d, 0.0, held_out) for d in degrees])


def winners(validation_errors: np.ndarray) -> np.ndarray:
    """Who leads each contest after 1, 2, 3, ... candidates have been tried.

    `validation_errors` has a row a contest and a column a candidate, in the order of trying.
    Returns column numbers, in the same shape.
    """
    is_record = validation_errors == np.minimum.accumulate(validation_errors, axis=1)
    candidate = np.arange(validation_errors.shape[1])
    return np.maximum.accumulate(np.where(is_record, candidate, 0), axis=1)


def winners_curse(
    validation_errors: np.ndarray, true_errors: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The leader's validation error and true error after 1, 2, 3, ... candidates.

    `validation_errors` has shape (contests, candidates): each contest has a validation set of its
    own. `true_errors` has shape (candidates,). Both results have shape (contests, candidates).
    """
    contests, candidates = validation_errors.shape
    order = rng.permuted(np.tile(np.arange(candidates), (contests, 1)), axis=1)
    as_tried = np.take_along_axis(validation_errors, order, axis=1)
    leader = np.take_along_axis(order, winners(as_tried), axis=1)
    return np.take_along_axis(validation_errors, leader, axis=1), true_errors[leader]
