import numpy as np
import pytest
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from examples.optimisers import SGD, Adam, AdamW


def test_sgd_follows_the_closed_form_on_a_bowl():
    weights, optimiser = np.array([2.0, -1.0]), SGD(0.1, decay=0.5)
    for _ in range(20):
        optimiser.step(weights, 3 * weights)
    assert weights == pytest.approx(np.array([2, -1]) * (1 - 0.1 * 3.5) ** 20)


def test_adam_matches_scikit_learn():
    rng = np.random.default_rng(0)
    ours, theirs = np.ones((3, 2)), np.ones((3, 2))
    # The two add epsilon at different points, so it is made too small to matter.
    optimiser, other = Adam(0.01, epsilon=1e-14), AdamOptimizer([theirs], 0.01, epsilon=1e-14)
    for gradient in rng.normal(size=(250, 3, 2)):
        optimiser.step(ours, gradient)
        other.update_params([theirs], [gradient])
    assert ours == pytest.approx(theirs, abs=1e-9)


def test_adamw_shrinks_by_rate_times_decay_and_then_takes_adams_step():
    weights = np.array([2.0, -4.0, 1.0])
    AdamW(0.1, decay=0.5).step(weights, np.array([30.0, -0.2, 0.0]))
    assert weights == pytest.approx([2 * 0.95 - 0.1, -4 * 0.95 + 0.1, 0.95])


def test_an_idle_weight_leaves_no_subnormal_mean():
    weights, optimiser = np.ones(1, np.float32), Adam()
    optimiser.step(weights, np.ones(1, np.float32))
    for _ in range(1200):
        optimiser.step(weights, np.zeros(1, np.float32))
        assert not 0 < optimiser.mean[0] < np.finfo(np.float32).tiny
