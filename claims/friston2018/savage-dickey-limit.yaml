title: Model reduction generalises the Savage-Dickey ratio
statement: >-
  The Savage-Dickey ratio is a special case of model reduction. As the reduced prior of some parameters $\phi$ shrinks
  to a point $\phi_0$, the ratio of reduced to full evidence tends to
  $$\frac{P(\phi_0 \mid y)}{P(\phi_0)},$$
  the full model's marginal posterior density at that point over its marginal prior density.
class: MODELED
source: friston2018
locator: Remark on Eq 9, as quoted in the reading note LIT-614
covers: [eq9]
scope: >-
  Both densities are continuous at $\phi_0$, and the prior density is positive there. In the reduced model the other
  parameters have the full prior *conditioned* on $\phi = \phi_0$, which matters if that prior is correlated. The remark
  only names the ratio; spelling it out as a limit is our doing. Tested on
  [linear Gaussian models](claim:friston2018/gaussian-closed-form), at the point prior itself. That this value is also
  the limit follows from the closed form's continuity in the reduced covariance, which the figure shows in one example.
falsifier: A model in which the density ratio is not the limit of the reduction, or not the evidence ratio of a refit.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/gaussian.py::savage_dickey_limit
over:
  n: [1, 3, 4]
  fixed: [1, 2]
  mean: {shape: n}
  covariance: {kind: covariance, shape: n}
  point: {shape: fixed}
  y: {shape: n}
  noise: {kind: covariance, shape: n}
where:
  - 2 * fixed - 1 <= n <= 2 * fixed
predicts:
  reduction and refit, each minus the ratio:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
notes: >-
  In the example drawn, the log ratio is $-2.296$. The variance $e^{-16}$, with which the paper reportedly switches
  parameters off, comes within $3 \times 10^{-6}$ nats of it.
cites: [friston2011]
tags: [model-reduction, model-evidence, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The reduction is taken at the point prior itself, and no longer at a variance of e^-40. The identity is
      proved for 1 and 3 parameters and searched for 4, with the data being the parameters plus noise, where
      regressions were sampled. Its two residuals are one measurement.
