title: Semantic information is the log ratio of truth to logical probability
statement: >-
  The information that the label $y$ gives about the instance $x$ is
  $$\log \frac{P(x|\theta_y)}{P(x)} = \log \frac{T(y|x)}{T(y)},$$ where $T(y|x)$ is the truth value, $T(y)$ its mean and $P(x|\theta_y)$
  the label's prediction. Where the label is fully true this is $-\log T(y)$, the content of Carnap and
  Bar-Hillel. A wrong label, one with $T(y|x) < T(y)$, gives negative information.
class: MODELED
source: lu2021
locator: Section 3.2, Eq 21
scope: >-
  Every $P(x) > 0$ and every $T(y) > 0$. "Fully true" refers to the instance observed, since a label that is
  true of everything gives 0. A truth value of 0 gives $-\infty$. Instances and labels come in any order, so a
  table is compared at its first entry.
falsifier: An instance and label for which the ratios differ, or the sign is not as stated.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/g_measure.py::pointwise
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(truth[i] for i in range(instances)) > 0
predicts:
  difference from the content:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  error in the implied prediction:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  margin under T(y|x)/T(y) − 1:
    at_least: 0
    tolerance: 1e-12
    why: >-
      That bound is negative for a wrong label, and so the information is too. The tolerance is for rounding.
proof: required
cites: [carnap-bar-hillel, popper]
covers: [eq21]
tags: [semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. Its ratios and sign are measured in forms that can be proved.
