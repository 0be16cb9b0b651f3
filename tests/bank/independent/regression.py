import numpy as np
import statsmodels.api as sm
from oracle import independent
from scipy import linalg, optimize, stats


def basis(n, columns):
    """Orthonormal columns that each add up to zero."""
    noise = np.random.default_rng(0).normal(size=(n, columns))
    return np.linalg.qr(noise - noise.mean(axis=0))[0]


def fit(y, x):
    return sm.OLS(y, sm.add_constant(np.asarray(x, dtype=float))).fit()


def fit_with_sums(n, k, regression_ss, error_ss):
    axes = basis(n, k + 1)
    return fit(regression_ss**0.5 * axes[:, 0] + error_ss**0.5 * axes[:, k], axes[:, :k])


def data_with_slope(n, k, estimate, standard_error):
    """The response and predictors of a model whose first slope has this estimate and standard error."""
    axes = basis(n, k + 1)
    return estimate * axes[:, 0] + standard_error * (n - k - 1) ** 0.5 * axes[:, k], axes[:, :k]


def design_with_inverse(inverse, n):
    """A matrix X with this inverse of X'X, and a unit vector at right angles to its columns."""
    axes = basis(n, len(inverse) + 1)
    return axes[:, 1:] @ linalg.cholesky(np.linalg.inv(inverse)), axes[:, 0]


@independent("regression/fit-from-data")
def fit_from_data(g):
    model = fit(g.y, g.x)
    return {"intercept": model.params[0], "slope": model.params[1], "fitted": model.predict([1, g.x_new or 0])[0]}


@independent("regression/fit-from-summaries")
def fit_from_summaries(g):
    u, v = 3 * basis(10, 2).T
    y = g.y_mean + g.y_sd * (g.correlation * u + (1 - g.correlation**2) ** 0.5 * v)
    model = fit(y, g.x_mean + g.x_sd * u)
    return {"intercept": model.params[0], "slope": model.params[1], "fitted": model.predict([1, g.x_new])[0]}


@independent("regression/missing-residual")
def missing_residual(g):
    # Residuals are the values on which a second regression finds nothing.
    design = np.linalg.pinv(sm.add_constant(g.x))
    missing = np.linalg.solve(design[:, -2:], -design[:, :-2] @ g.known_residuals)
    return {"missing_total": missing.sum(), "residual": missing[1]}


@independent("regression/anova-fit")
def anova_fit(g):
    model = fit_with_sums(g.n, g.predictors, g.regression_ss, g.error_ss)
    return {"r_squared": model.rsquared, "residual_sd": model.scale**0.5, "f_statistic": model.fvalue}


@independent("regression/r-squared-from-f")
def r_squared_from_f(g):
    ratio = g.f_statistic / fit_with_sums(g.n, g.predictors, 1, 1).fvalue
    model = fit_with_sums(g.n, g.predictors, ratio, 1)
    assert np.isclose(model.fvalue, g.f_statistic)
    return {"ratio": model.ess / model.ssr, "r_squared": model.rsquared}


@independent("regression/slope-standard-error")
def slope_standard_error(g):
    u, v = basis(g.n, 2).T
    model = fit(g.rss**0.5 * v, g.x_sd * u / u.std(ddof=1))
    return {"residual_sd": model.scale**0.5, "standard_error": model.bse[1]}


@independent("regression/coefficient-t-test")
def coefficient_t_test(g):
    model = fit(*data_with_slope(g.n, g.predictors, g.estimate, g.standard_error))
    t = model.t_test((np.eye(g.predictors + 1)[1], g.null_value)).tvalue.item()
    null = stats.t(model.df_resid)
    p = {"two-sided": 2 * null.sf(abs(t)), "greater": null.sf(t), "less": null.cdf(t)}[g.alternative]
    critical = null.interval(1 - g.alpha)[1] if g.alternative == "two-sided" else null.isf(g.alpha)
    return {"t_statistic": t, "critical_value": critical, "reject": p < g.alpha}


@independent("regression/slope-interval")
def slope_interval(g):
    lower, upper = fit(*data_with_slope(g.n, 1, g.estimate, g.standard_error)).conf_int(1 - g.confidence)[1]
    return {"critical_value": (upper - lower) / 2 / g.standard_error, "lower": lower, "upper": upper}


def line_interval(g, new_observation):
    u, v = basis(g.n, 2).T
    x = g.x_mean + g.x_sd * u / u.std(ddof=1)
    result = fit(g.intercept + g.slope * x + g.residual_sd * (g.n - 2) ** 0.5 * v, x).get_prediction([1, g.x_new])
    lower, upper = result.conf_int(obs=new_observation, alpha=1 - g.confidence)[0]
    error = result.se_obs if new_observation else result.se_mean
    return {"prediction": result.predicted_mean[0], "standard_error": error[0], "lower": lower, "upper": upper}


@independent("regression/mean-response-interval")
def mean_response_interval(g):
    return line_interval(g, new_observation=False)


@independent("regression/prediction-interval")
def prediction_interval(g):
    return line_interval(g, new_observation=True)


@independent("regression/matrix-coefficients")
def matrix_coefficients(g):
    x, _ = design_with_inverse(g.xtx_inverse, 10)
    model = sm.OLS(np.linalg.lstsq(x.T, g.xty)[0], x).fit()
    return {"coefficient": model.params[g.coefficient_subscript], "fitted": model.predict([1, *g.x_new])[0]}


@independent("regression/matrix-standard-error")
def matrix_standard_error(g):
    x, residual = design_with_inverse(g.xtx_inverse, len(g.xtx_inverse) + 9)
    return {"standard_error": sm.OLS(3 * g.residual_sd * residual, x).fit().bse[g.coefficient_subscript]}


@independent("regression/linear-combination")
def linear_combination(g):
    x, residual = design_with_inverse(g.covariance, len(g.estimates) + 9)
    test = sm.OLS(x @ g.estimates + 3 * residual, x).fit().t_test(g.weights)
    return {"estimate": test.effect.item(), "standard_error": test.sd.item(), "t_statistic": test.tvalue.item()}


@independent("regression/partial-f-test")
def partial_f_test(g):
    axes = basis(g.n, g.full_predictors + 1)
    y = (g.rss_reduced - g.rss_full) ** 0.5 * axes[:, 0] + g.rss_full**0.5 * axes[:, -1]
    full = fit(y, axes[:, :-1])
    f, _, dropped = full.compare_f_test(fit(y, axes[:, g.dropped_predictors : -1]))
    assert abs(g.critical_value - stats.f.isf(0.05, dropped, full.df_resid)) <= 0.005
    return {"f_statistic": f, "reject": f > g.critical_value}


@independent("regression/partial-correlation")
def partial_correlation(g):
    y, x = data_with_slope(g.n, g.predictors, g.t_ratio, 1)
    return {"partial_correlation": stats.pearsonr(fit(y, x[:, 1:]).resid, fit(x[:, 0], x[:, 1:]).resid).statistic}


@independent("regression/dummy-interaction")
def dummy_interaction(g):
    def predict(level, x):
        dummies = np.eye(3)[level - 1, 1:]
        return np.dot([1, x, *dummies, *(x * dummies)], [g.intercept, g.slope, *g.level_effects, *g.interactions])

    first = predict(g.first_level, g.first_x)
    return {
        "marginal_effect": predict(g.first_level, g.first_x + 1) - first,
        "prediction": first,
        "difference": first - predict(g.second_level, g.second_x),
    }


@independent("regression/log-scale-effect")
def log_scale_effect(g):
    x = np.array([7, 7 + g.change if g.logged == "y" else 7 + 0.07 * g.change])
    old, new = g.intercept + g.coefficient * (x if g.logged == "y" else np.log(x))
    return {"effect": new - old if g.logged == "x" else 100 * (np.exp(new) - np.exp(old)) / np.exp(old)}


@independent("regression/interaction-lines")
def interaction_lines(g):
    x, z = np.array([0, 0, g.x_end, g.x_end]), np.array([1, 2, 1, 2]) == g.coded_group
    b = np.linalg.solve(np.column_stack([np.ones(4), x, z, x * z]), g.starts + g.ends)
    return {"dummy_effect": b[2], "interaction": b[3]}


@independent("regression/lm-summary")
def lm_summary(g):
    k, estimate, error = len(g.estimates) - 1, g.estimates[g.row], g.standard_errors[g.row]
    printed_t = round(estimate / error, 3)
    entry = {
        "t_value": estimate / error,
        "estimate": optimize.brentq(lambda b: b / error - printed_t, -100, 100),
        "standard_error": optimize.brentq(lambda se: estimate / se - printed_t, 1e-6, 100),
    }[g.blank]
    model = fit_with_sums(g.residual_df + len(g.estimates), k, g.r_squared, 1 - g.r_squared)
    assert model.df_resid == g.residual_df
    return {"entry": entry, "n": model.nobs, "f_statistic": model.fvalue}
