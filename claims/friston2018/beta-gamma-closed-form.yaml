title: Beta and gamma reductions have closed forms
statement: Model reduction has a closed form when the priors and the posterior are beta distributions, or gamma ones.
class: MODELED
source: friston2018
locator: Table 1, which the reading note LIT-614 names but does not print
covers: [table1]
scope: >-
  Conjugate data: Bernoulli for the beta, Poisson for the gamma. Tested for any number of draws, with each Poisson
  count from 0 to 12. We have not seen Table 1. The formulas tested, given in our notes, are derived from the evidence
  identity and are not taken from the paper.
falsifier: A conjugate model whose evidence ratio, computed from the data, is not that of the closed form.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/families.py::beta_and_gamma
over:
  prior: {above: 0, shape: 2}
  reduced: {above: 0, shape: 2}
  counts: {kind: integer, at_least: 0, shape: 2}
predicts:
  "beta: error in ΔF":
    equals: 0
    tolerance: 1e-11
    units: nats
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
  "gamma: error in ΔF":
    equals: 0
    tolerance: 1e-11
    units: nats
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
proof: required
notes: >-
  The beta is [the Dirichlet case](claim:friston2018/dirichlet-closed-form) with two outcomes, and both forms are
  proved as that is, draw by draw. The gamma, with shape $\alpha$ and *rate* $\beta$, obeys the same two formulas,
  with the pair $(\alpha, \beta)$ for the concentrations and $\ln\Gamma(\alpha) - \alpha\ln\beta$ for $\ln B$. For
  example, reducing Beta(1, 1) to Beta(2, 8) after 1 success and 6 failures has a Bayes factor of 12/5.
tags: [model-reduction, closed-form]
amendments:
  - date: 2027-01-02
    reason: >-
      Random sequences and two examples gave way to a proof by induction on the draws, which covers sequences of
      every length.
