title: After an exact fit, reduction is exact, even with parameters switched off
statement: >-
  If $Q$ is the exact posterior and $F$ the log evidence, then $F + \ln \mathrm{E}_Q[\tilde P(\theta) / P(\theta)]$ is
  the log evidence under the reduced prior, and the reweighted $Q$ is the posterior under it, however narrow that prior is.
class: MODELED
source: friston2018
locator: Eqs 9-11, as reported in the reading note LIT-614
covers: [eq9, eq10, eq11]
scope: >-
  The exact case of [the reduced free energy](claim:friston2018/reduced-free-energy); singling it out is our
  doing. Tested on regressions with noise of variance 0.3, whose design may have any rank. Each prior has
  random axes, with given principal variances. A reduced variance may be zero, which stands for the limit of
  ever narrower priors. The inputs are bounded for the sake of floating point, and not of the claim: with
  entries of the design and means up to 5 and data up to 10, rounding alone can exceed the tolerance.
falsifier: A regression in which the reduced free energy, or a reduced moment, is not that of a refit.
depends_on: [friston2018/evidence-identity, friston2018/gaussian-closed-form]
check: checks/friston2018/regressions.py::exact_fit
over:
  rows: [1, 4]
  n: [1, 2, 3, 5]
  design: {at_least: -2, at_most: 2, shape: [rows, n]}
  y: {at_least: -6, at_most: 6, shape: rows}
  means: {at_least: -2, at_most: 2, shape: [2, n]}
  variances: {at_least: 0.1, at_most: 10, shape: n}
  reduced_variances: {at_least: 0, at_most: 10, shape: n}
predicts:
  error in the free energy:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: Rounding of 1e-16, in log densities of up to about 1e3, magnified by condition numbers of up to about 1e4.
  error in the moments:
    equals: 0
    tolerance: 1e-9
    why: The same rounding and conditioning, in means and variances of up to about 1e2.
cites: [friston2011]
tags: [model-reduction, model-evidence, free-energy, gaussian]
