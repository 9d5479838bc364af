title: Gaussian reduction has a closed form
statement: >-
  When the full prior, the reduced prior and the full posterior are all Gaussian, the change in free energy and the
  reduced posterior follow in closed form from their means and covariances.
class: MODELED
source: friston2018
locator: Eq 11, which the reading note LIT-614 names but does not print
covers: [eq11]
scope: >-
  The reduced posterior precision must be positive definite. Tested on linear models with known noise, where the
  posterior is exactly Gaussian. We have not seen Eq 11, so the formula tested is the standard one, given in our notes,
  and not one copied from the paper.
falsifier: A linear Gaussian model in which the change in log evidence, or a reduced moment, is not that of a refit.
depends_on: [friston2018/evidence-identity, friston2018/reduced-posterior]
check: checks/friston2018/gaussian.py::closed_form
predicts:
  error in ΔF:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: Rounding of 1e-16, in log densities of up to about 1e3, magnified by condition numbers of up to about 1e4.
  error in the moments:
    equals: 0
    tolerance: 1e-9
    why: The same rounding and conditioning, in means and variances of up to about 1e2.
  error against quadrature:
    equals: 0
    tolerance: 1e-10
    units: nats
    why: >-
      The grid has several points to a standard deviation and reaches more than ten of them from each posterior's mean, so
      only the rounding of 160,801 terms is left.
notes: >-
  Write the full prior, reduced prior and full posterior with means $\eta$, $\tilde\eta$, $\mu$ and precisions $\Pi$,
  $\tilde\Pi$, $\Lambda$. The reduced posterior has precision $\tilde\Lambda = \Lambda + \tilde\Pi - \Pi$ and mean
  $\tilde\mu = \tilde\Lambda^{-1}(\Lambda\mu + \tilde\Pi\tilde\eta - \Pi\eta)$, and reduced minus full is
  $$\Delta F = \tfrac12 \ln\frac{|\tilde\Pi|\,|\Lambda|}{|\Pi|\,|\tilde\Lambda|}
  - \tfrac12\left(\mu^\top\Lambda\mu + \tilde\eta^\top\tilde\Pi\tilde\eta - \eta^\top\Pi\eta
  - \tilde\mu^\top\tilde\Lambda\tilde\mu\right).$$
  The library rearranges this so as never to form $\tilde\Pi$, and the random cases include reduced variances of
  $e^{-16}$ and of zero. The example fits a line to $(0, 1)$, $(1, 2)$, $(2, 2)$ and $(3, 4)$.
cites: [friston2011]
tags: [model-reduction, closed-form, gaussian]
