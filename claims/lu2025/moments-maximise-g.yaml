title: The best Gaussian component has the posterior's mean and deviation
statement: >-
  For a Gaussian mixture, the M2-step gives each component the mean and the standard deviation of the
  posterior $P(x|y_j)$. This step maximises the semantic information $G$.
class: MODELED
source: lu2025
locator: Section 4.1, after Eqs 23 and 25
scope: >-
  One label at a time, since $G$ is a constant plus a weighted sum over labels of the mean log-likelihood. The
  instances are the integers from 0 up, and the likelihood is the Gaussian density, not normalised again on
  them.
falsifier: A Gaussian, with any `mean` and `deviation`, whose mean log density under the posterior is greater.
check: checks/lu2025/descent.py::gaussian_step
over:
  instances: [2, 3, 8]
  posterior: {kind: distribution, above: 0, shape: instances}
  mean: real
  deviation: {above: 0}
predicts:
  gain over the rival:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  With the channel fixed, the standard free energy falls by just as much as $G$ rises. So this step cannot
  raise it either.
covers: [eq23]
tags: [mixtures, gaussian]
