title: Beta and gamma reductions have closed forms
statement: Model reduction has a closed form when the priors and the posterior are beta distributions, or gamma ones.
class: MODELED
source: friston2018
locator: Table 1, which the reading note LIT-614 names but does not print
covers: [table1]
scope: >-
  Conjugate data: Bernoulli for the beta, Poisson for the gamma. We have not seen Table 1. The formulas tested, given
  in our notes, are derived from the evidence identity and are not taken from the paper.
falsifier: A conjugate model whose evidence ratio, computed from the data, is not that of the closed form.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/families.py::beta_and_gamma
predicts:
  'beta: error in ΔF':
    equals: 0
    tolerance: 1e-11
    units: nats
    why: Twelve log gamma functions, each below 600 and so rounded by under 3e-13.
  'beta: Bayes factor in the example':
    equals: 12/5
    relative_tolerance: 1e-12
    why: The ratio of two products of predictive probabilities, worked by hand. Twelve small log gamma functions are rounded.
  'gamma: error in ΔF':
    equals: 0
    tolerance: 1e-11
    units: nats
    why: Some twenty terms, each below 1e3 and so rounded by under 3e-13.
  'gamma: error against quadrature':
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The integrands are smooth and below 1e-20 at both ends of the grid, so only the rounding of 601 terms is left.
notes: >-
  The beta is [the Dirichlet case](claim:friston2018/dirichlet-closed-form) with two outcomes. The gamma, with shape
  $\alpha$ and *rate* $\beta$, obeys the same two formulas, with the pair $(\alpha, \beta)$ for the concentrations and
  $\ln\Gamma(\alpha) - \alpha\ln\beta$ for $\ln B$. The examples reduce Beta(1, 1) to Beta(2, 8) after 1 success and 6
  failures, and Gamma(2, 1) to Gamma(6, 4) after the Poisson counts 2, 0, 3 and 1.
tags: [model-reduction, closed-form]
