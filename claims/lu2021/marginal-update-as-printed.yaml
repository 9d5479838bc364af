title: The marginal of Eq 11, as printed
statement: >-
  For a source $P(x)$ and a channel $P(y|x)$, the probability of the label $y_j$ is $\sum_i P(x_j)
  P(y_j|x_i)$, where the source's weight carries the index of the label.
class: MODELED
source: lu2021
locator: Section 2.2, Eq 11
scope: Read literally, which needs at least as many instances as labels.
falsifier: Probabilities that do not add up to 1.
check: checks/lu2021/shannon.py::marginal_total
variant: P(x_j), as printed
over:
  instances: [2]
  labels: [2]
  source: {kind: distribution, shape: instances, above: 0}
  channel: {kind: distribution, shape: [instances, labels]}
predicts:
  total probability:
    equals: 1
    tolerance: 1e-14
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2021/marginal-update
reason: >-
  $P(x_j)$ is a misprint for $P(x_i)$. With the source $(3/4, 1/4)$ and the channel rows $(1, 0)$ and
  $(1/2, 1/2)$, the printed sum gives $(9/8, 1/8)$, where the marginal is $(7/8, 1/8)$. With the index mended,
  the equation and all that follows from it stand.
covers: [eq11]
tags: [rate-distortion]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
