import numpy as np
import pytest
from sklearn.linear_model import Ridge

from examples import ice_cream, polynomial, regularization
from examples.demos import load
from examples.optimisers import SGD

SPAN = (ice_cream.COLDEST, ice_cream.HOTTEST)


def problem(days, seed=0):
    x, y = ice_cream.ledger(days, np.random.default_rng(seed))
    features = polynomial.powers(x, 9, SPAN)[:, 1:]
    return features, y, regularization.Patterns(features, y)


@pytest.mark.parametrize("penalty", [1e-8, 0.01, 100])
@pytest.mark.parametrize("days", [10, 100])
def test_ridge_matches_scikit_learn(days, penalty):
    features, y, patterns = problem(days)
    ridge = Ridge(alpha=days * penalty, solver="svd").fit(features, y)
    kept = regularization.kept_by_ridge(patterns.clarity, penalty)
    np.testing.assert_allclose(patterns.weights(kept), ridge.coef_, rtol=1e-7)
    np.testing.assert_allclose(patterns.predict(kept, features), ridge.predict(features))


@pytest.mark.parametrize("steps", [1, 30, 5000])
def test_early_stopping_ends_where_gradient_descent_does(steps):
    features, y, patterns = problem(10)
    centred, weights = features - features.mean(axis=0), np.zeros(9)
    for _ in range(steps):
        gradient = 2 * centred.T @ (centred @ weights + y.mean() - y) / len(y)
        SGD(regularization.RATE).step(weights, gradient)
    kept = regularization.kept_by_stopping(patterns.clarity, steps)
    np.testing.assert_allclose(patterns.weights(kept), weights, rtol=1e-8)


def test_a_penalty_shrinks_the_weights_as_a_whole_and_sets_none_to_zero():
    for seed in range(20):
        *_, patterns = problem(10, seed)
        penalties = np.geomspace(1e-8, 100, 30)[:, None]
        weights = patterns.weights(regularization.kept_by_ridge(patterns.clarity, penalties))
        assert np.all(np.diff(np.linalg.norm(weights, axis=1)) < 0)
        assert np.all(weights != 0)


def test_both_methods_have_a_sweet_spot_and_agree_there():
    demo = load("regularization")
    for seed in range(40):
        ridge, weak, strong, early, late = (
            demo.compute(**demo.preset(name) | {"seed": seed}).readouts
            for name in ("ridge", "weak", "strong", "early", "late")
        )
        assert weak["train_error"] < ridge["train_error"] < strong["train_error"]
        assert ridge["test_error"] < min(weak["test_error"], strong["test_error"])
        assert early["test_error"] < late["test_error"]
        assert early["test_error"] == pytest.approx(ridge["test_error"], rel=0.2)


def test_a_longer_ledger_wants_a_weaker_penalty():
    demo = load("regularization")
    penalties = np.geomspace(1e-5, 0.1, 5)

    def best(days):
        errors = [
            [demo.compute(days=days, penalty=p, seed=s).readouts["test_error"] for p in penalties]
            for s in range(20)
        ]
        return penalties[np.mean(errors, axis=0).argmin()]

    assert best(100) < best(10)
