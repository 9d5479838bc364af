title: The reading note's equality for the reduced evidence, written with Q
statement: >-
  The reading note writes, with an equals sign,
  $$\ln \tilde P(y) = \ln \mathrm{E}_Q\left[\frac{\tilde P(\theta)}{P(\theta)}\right] + \ln P(y),$$
  where $P(\theta)$ and $\tilde P(\theta)$ are the full and reduced priors, and $P(y)$ and $\tilde P(y)$ the evidences
  under them. From this it passes to an approximate relation between free energies.
class: MODELED
source: friston2018
locator: First formula of the reading note LIT-614, leading to the paper's Eq 9
covers: [eq9]
scope: >-
  This concerns the notation of the reading note alone. It is no quotation of Friston, Parr and Zeidman, whose display
  we have not seen. Tested on linear Gaussian models in which some parameters are fixed at zero.
falsifier: A model for which the two sides differ, with $Q$ taken as the reading under test takes it.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/identity.py::log_evidence_with_q
expect: ambiguous
reason: >-
  The note never defines $Q$. If it is the exact posterior, as in the trial, the equality is
  [the evidence identity](claim:friston2018/evidence-identity) and is true. If it is a variational approximation, as
  the letter suggests, the equality fails: that is the control "Q is the best mean-field posterior". Nothing of
  substance turns on it, since the same sentence marks its conclusion as approximate.
predicts:
  error:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: Rounding of 1e-16, in log densities of up to about 1e3, magnified by condition numbers of up to about 1e4.
  error in the example:
    equals: 0
    tolerance: 1e-13
    units: nats
    why: Some hundred roundings of numbers near 1.
notes: >-
  In the example $\theta_1$ and $\theta_2$ have independent priors $N(0, 1)$, and $y = \theta_1 + \theta_2$ plus unit
  noise is seen to be 0. Fixing $\theta_2 = 0$ raises the log evidence by $\tfrac12 \ln \tfrac32 \approx 0.203$. With
  the mean-field $Q$ the formula gives $\tfrac12 \ln 2 \approx 0.347$.
tags: [model-reduction, model-evidence, mean-field]
