title: The normaliser with the index printed in Eq 18
statement: >-
  The normaliser of the optimal channel at the instance $x_i$ is $Z_i = \sum_k P(y_k)\, m_{ij}^s$, where
  $P(y_k)$ is the weight of a label, $s$ the strength of the constraint, and $m_{ij} = P(x_i|\theta_j)/P(x_i)$
  the ratio of the $j$-th label's likelihood to the source.
class: MODELED
source: lu2025
locator: Section 3.3, Eq 18
scope: The formula read literally, for one instance at $s = 1$.
falsifier: A channel that, divided by this $Z_i$, is not that of Eq 16.
check: checks/lu2025/rate_fidelity.py::normaliser_as_printed
over:
  labels: [2, 3]
  weights: {kind: distribution, above: 0, shape: labels}
  m: {above: 0, shape: labels}
predicts:
  channel − Eq 16:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2025/rate-fidelity-parametric
reason: >-
  The index of $m$ should be the summation index $k$, and Eqs 16 and 20 have it right. As printed the sum is
  just $m_{ij}^s$, which depends on the label, and the channel would be $P(y_j)$ whatever the instance.
covers: [eq18]
tags: [rate-distortion]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
