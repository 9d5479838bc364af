title: The fuzzy entropy of Eq 33, as printed
statement: >-
  The fuzzy entropy is $-\sum_{x,y} P(x) P(y,x) \log T(y|x)$, in which the source's weight multiplies a joint
  probability. Here $T(y|x)$ says how true the label $y$ is of the instance $x$.
class: MODELED
source: lu2021
locator: Section 4.3, Eq 33
scope: Read literally.
falsifier: A value other than that of Eq 28, which defines the same quantity.
check: checks/lu2021/g_measure.py::fuzzy_entropy_weights
variant: P(y_j, x_i), as printed
over:
  instances: [2]
  labels: [1, 2]
  source: {kind: distribution, shape: instances, above: 0}
  channel: {kind: distribution, shape: [instances, labels]}
  truth: {above: 0, at_most: 1, shape: [instances, labels]}
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2021/fuzzy-entropy-is-distortion
reason: >-
  The comma in $P(y,x)$ is a misprint for a conditioning bar. For a uniform joint distribution on two
  instances and two labels, with truth rows $(1, 1/2)$ and $(1/2, 1)$, the printed sum is $1/4$ bit and Eq 28
  gives $1/2$. The derivation that follows uses the correct weight.
covers: [eq33]
tags: [rate-distortion, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
