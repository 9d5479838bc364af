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
  This concerns the notation of the reading note alone. It is no quotation of Friston, Parr and Zeidman, whose
  display we have not seen. Tested on linear Gaussian models in which some or all parameters are fixed at
  zero.
falsifier: A model for which the two sides differ, with $Q$ taken as the reading under test takes it.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/identity.py::log_evidence_with_q
over:
  rows: [1, 3, 4]
  n: [2, 4]
  fixed: [1, 2, 4]
  design: {shape: [rows, n]}
  y: {shape: rows}
  variances: {above: 0, shape: n}
where:
  - (n - 2) * (rows - 3) == 0
  - fixed <= n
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
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
notes: >-
  In the example $\theta_1$ and $\theta_2$ have independent priors $N(0, 1)$, and $y = \theta_1 + \theta_2$ plus unit
  noise is seen to be 0. Fixing $\theta_2 = 0$ raises the log evidence by $\tfrac12 \ln \tfrac32 \approx 0.203$. With
  the mean-field $Q$ the formula gives $\tfrac12 \ln 2 \approx 0.347$.
tags: [model-reduction, model-evidence, mean-field]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record, with the unit noise of the worked example, which it now includes.
