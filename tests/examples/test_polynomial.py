import csv

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from examples import ice_cream, polynomial

# Each NIST set's degree, and the correct digits wanted in its worst coefficient. The Wampler sets
# grow noisier, which costs any solver digits.
NIST = {
    "filip": (10, 10),
    "pontius": (2, 10),
    "wampler1": (5, 7),
    "wampler2": (5, 10),
    "wampler3": (5, 7),
    "wampler4": (5, 7),
    "wampler5": (5, 6),
}


def rescaled_powers(x, degree):
    u = np.interp(x, (x.min(), x.max()), (-1, 1))
    return u[:, None] ** np.arange(1, degree + 1)


@pytest.fixture(params=NIST)
def nist(request, reference_data):
    """One set's points, degree and wanted digits, and its certified rows by quantity."""
    name, folder = request.param, reference_data / "nist"
    x, y = np.loadtxt(folder / f"{name}.csv", delimiter=",", skiprows=1, unpack=True)
    rows = csv.DictReader((folder / "certified.csv").read_text().splitlines())
    return x, y, *NIST[name], {row["quantity"]: row for row in rows if row["dataset"] == name}


@pytest.mark.reference
def test_coefficients_match_nist(nist):
    x, y, degree, digits, certified = nist
    expected = [float(certified[f"B{i}"]["value"]) for i in range(degree + 1)]
    found = polynomial.fit(x, y, degree).convert().coef
    np.testing.assert_allclose(found, expected, rtol=10.0**-digits)


@pytest.mark.reference
def test_residuals_match_nist(nist):
    x, y, degree, _, certified = nist
    rmse = polynomial.rmse(polynomial.fit(x, y, degree), x, y)
    residual_sd = rmse * np.sqrt(len(x) / (len(x) - degree - 1))
    expected = float(certified["residual_sd"]["value"])
    assert residual_sd == pytest.approx(expected, rel=1e-9, abs=1e-14 * np.abs(y).max())
    assert 1 - rmse**2 / y.var() == pytest.approx(float(certified["r_squared"]["value"]), rel=1e-10)


@pytest.mark.reference
def test_standard_deviations_of_coefficients_match_nist(nist):
    """The fit is linear in y, so fitting each unit vector shows how noise reaches a coefficient."""
    x, y, degree, _, certified = nist
    influence = np.array([polynomial.fit(x, e, degree).convert().coef for e in np.eye(len(x))])
    rmse = polynomial.rmse(polynomial.fit(x, y, degree), x, y)
    found = rmse * np.sqrt(len(x) / (len(x) - degree - 1)) * np.linalg.norm(influence, axis=0)
    expected = [float(certified[f"B{i}"]["std_dev"]) for i in range(degree + 1)]
    np.testing.assert_allclose(found, expected, rtol=1e-8, atol=0 if any(expected) else 1e-8)


@pytest.mark.parametrize("penalty", [1e-6, 0.01, 10])
@pytest.mark.parametrize(("days", "degree"), [(10, 3), (10, 9), (10, 15), (80, 9)])
def test_ridge_matches_scikit_learn(days, degree, penalty):
    x, y = ice_cream.ledger(days, np.random.default_rng(0))
    ridge = Ridge(alpha=days * penalty, solver="svd").fit(rescaled_powers(x, degree), y)
    found = polynomial.fit(x, y, degree, penalty).coef
    np.testing.assert_allclose(found, [ridge.intercept_, *ridge.coef_], rtol=1e-7)


@pytest.mark.parametrize("penalty", [0, 0.01])
@pytest.mark.parametrize("k", [2, 5, 23])
def test_cross_validation_matches_scikit_learn(k, penalty):
    x, y = ice_cream.ledger(23, np.random.default_rng(1))
    splits = list(KFold(k, shuffle=True, random_state=0).split(x))

    class MeanRidge(Ridge):
        """Ridge on the mean squared error, where scikit-learn's is on the sum."""

        def fit(self, features, targets):
            self.alpha = len(targets) * penalty
            return super().fit(features, targets)

    predicted = cross_val_predict(MeanRidge(solver="svd"), rescaled_powers(x, 4), y, cv=splits)
    found = polynomial.cross_validated_rmse(x, y, 4, penalty, [held for _, held in splits])
    assert found == pytest.approx(np.sqrt(np.mean((predicted - y) ** 2)))


def test_a_polynomial_far_from_the_origin_is_recovered():
    x = np.linspace(2000, 2025, 40)
    y = np.prod((x[:, None] - np.linspace(2001, 2024, 10)) / 10, axis=1)
    np.testing.assert_allclose(polynomial.fit(x, y, 10)(x), y, atol=1e-10)


def test_spare_coefficients_are_kept_as_small_as_they_can_be():
    x, y = ice_cream.ledger(5, np.random.default_rng(0))
    features = np.column_stack([np.ones(5), rescaled_powers(x, 12)])
    smallest = features.T @ np.linalg.solve(features @ features.T, y)
    np.testing.assert_allclose(polynomial.fit(x, y, 12).coef, smallest, rtol=1e-7)


def test_a_huge_penalty_leaves_the_mean():
    x, y = ice_cream.ledger(10, np.random.default_rng(0))
    np.testing.assert_allclose(polynomial.fit(x, y, 9, 1e9)(x), y.mean(), rtol=1e-6)
