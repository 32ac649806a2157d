import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.linear_model import Ridge

from examples import ice_cream, weight_decay
from examples.demos import kit, load
from examples.exercises.decoupled_decay import exercise
from examples.weight_decay import RATE, make_optimiser, train


def problem(seed=0):
    rng = np.random.default_rng(seed)
    days = weight_decay.with_clutter(*ice_cream.ledger(24, rng), rng)
    return rng.normal(0, 0.3, days.columns.shape[1]), days


def test_the_gradient_matches_finite_differences():
    start, days = problem()

    def loss(w):
        return np.mean((days.columns @ w - days.sales) ** 2) / 2 + 0.4 * w @ w / 2

    expected = approx_fprime(start, loss)
    np.testing.assert_allclose(weight_decay.gradient(start, days, 0.4), expected, atol=1e-6)


def test_sgd_with_decay_settles_on_the_ridge_solution():
    start, days = problem()
    ridge = Ridge(alpha=24 * 0.4, fit_intercept=False).fit(*days)
    end = train(start, [days] * 3000, make_optimiser("sgd", 0.4))[-1]
    np.testing.assert_allclose(end, ridge.coef_, atol=1e-8)


@pytest.mark.parametrize("name", ["sgd", "adam"])
def test_decay_shrinks_the_blank_weight_geometrically(name):
    start, days = problem()
    blank = train(start, [days] * 100, make_optimiser(name, 0.4))[:, -1]
    np.testing.assert_allclose(blank, start[-1] * (1 - RATE * 0.4) ** np.arange(101))


@pytest.mark.parametrize("penalty", [0.01, 10])
def test_adam_with_l2_erases_the_blank_weight_however_weak_the_penalty(penalty):
    start, days = problem()
    start[-1] = 1
    assert abs(train(start, [days] * 150, make_optimiser("adam", 0), penalty)[-1, -1]) < 0.01


@pytest.mark.parametrize("seed", range(10))
def test_decay_equals_an_l2_penalty_under_sgd_and_not_under_adam(seed):
    demo = load("weight-decay")
    sgd, adam = (demo.compute(optimiser=name, seed=seed).readouts for name in ("sgd", "adam"))
    assert sgd["gap"] < 1e-12
    assert adam["gap"] > 0.3
    assert sgd["decay_error"] < sgd["plain_error"]
    assert adam["decay_error"] < adam["plain_error"]


@pytest.mark.parametrize("seed", range(3))
def test_under_adam_no_strength_of_penalty_imitates_decay(seed):
    start, days = problem(seed)
    start[-1] = 1
    decayed = train(start, [days] * 200, make_optimiser("adam", 0.4))
    for penalty in [0, *np.geomspace(1e-4, 100, 13)]:
        penalised = train(start, [days] * 200, make_optimiser("adam", 0), penalty)
        assert np.abs(decayed - penalised).max() > 0.3


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda w, g, s, rate, decay: None, "Return the new weights"),
        (lambda w, g, s, rate, decay: 1.9, "Return the new weights"),
        (lambda w, g, s, rate, decay: w - rate * (g + decay * w) / s, "L2 penalty"),
        (lambda w, g, s, rate, decay: (1 - decay) * w - rate * g / s, "share to remove"),
        (lambda w, g, s, rate, decay: (1 - rate * decay) * (w - rate * g / s), "first"),
        (lambda w, g, s, rate, decay: (1 - rate * decay) * w - rate * g, "not divided"),
    ],
)
def test_the_exercise_names_the_cause(answer, cause):
    with pytest.raises(kit.Wrong, match=cause):
        exercise.check(answer)
