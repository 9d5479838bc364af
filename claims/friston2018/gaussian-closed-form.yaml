title: Gaussian reduction has a closed form
statement: >-
  When the full prior, the reduced prior and the full posterior are all Gaussian, the change in free energy and the
  reduced posterior follow in closed form from their means and covariances.
class: MODELED
source: friston2018
locator: Eq 11, which the reading note LIT-614 names but does not print
covers: [eq11]
scope: >-
  The reduced posterior precision must be positive definite. Tested where the data are the parameters plus Gaussian
  noise of any covariance. A regression with known noise and a design of full column rank has a likelihood of that
  form. [Other regressions, and singular reduced priors](claim:friston2018/reduced-free-energy-exact), are sampled
  apart. We have not seen Eq 11, so the formula tested is the standard one, given in our notes, and not one copied
  from the paper.
falsifier: A linear Gaussian model in which the change in log evidence, or a reduced moment, is not that of a refit.
depends_on: [friston2018/evidence-identity, friston2018/reduced-posterior]
check: checks/friston2018/gaussian.py::closed_form
over:
  n: [1, 2, 3]
  mean: {shape: n}
  covariance: {kind: covariance, shape: n}
  reduced_mean: {shape: n}
  reduced_covariance: {kind: covariance, shape: n}
  y: {shape: n}
  noise: {kind: covariance, shape: n}
predicts:
  error in ΔF:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
  error in the moments:
    equals: 0
    tolerance: 1e-9
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
proof: required
notes: >-
  Write the full prior, reduced prior and full posterior with means $\eta$, $\tilde\eta$, $\mu$ and precisions $\Pi$,
  $\tilde\Pi$, $\Lambda$. The reduced posterior has precision $\tilde\Lambda = \Lambda + \tilde\Pi - \Pi$ and mean
  $\tilde\mu = \tilde\Lambda^{-1}(\Lambda\mu + \tilde\Pi\tilde\eta - \Pi\eta)$, and reduced minus full is
  $$\Delta F = \tfrac12 \ln\frac{|\tilde\Pi|\,|\Lambda|}{|\Pi|\,|\tilde\Lambda|}
  - \tfrac12\left(\mu^\top\Lambda\mu + \tilde\eta^\top\tilde\Pi\tilde\eta - \eta^\top\Pi\eta
  - \tilde\mu^\top\tilde\Lambda\tilde\mu\right).$$
  The library rearranges this so as never to form $\tilde\Pi$, and it is the library's code that is proved.
cites: [friston2011]
tags: [model-reduction, closed-form, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The closed form is now proved for up to 3 parameters, in place of random cases and one quadrature. Regressions
      with up to 5 parameters and singular reduced priors are sampled in friston2018/reduced-free-energy-exact.
