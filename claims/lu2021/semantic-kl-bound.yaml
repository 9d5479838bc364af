title: A label's semantic information is at most its divergence
statement: >-
  Average $\log[T(y|x)/T(y)]$ over the instances for which the label $y$ is used. The result is at most
  $\mathrm{KL}(P(x|y) \,\|\, P(x))$. Maximising it learns a truth function $T(y|x)$ proportional to $P(y|x)$.
class: MODELED
source: lu2021
locator: Section 3.2, Eqs 22 and 25
scope: >-
  Truth functions of any shape. The maximiser is fixed only up to a factor. The joint distribution is
  proportional to `weights` times `truth`. Labels come in any order, so the first stands for each.
falsifier: A truth function that exceeds the bound, or one proportional to $P(y|x)$ that does not reach it.
depends_on: [lu2021/g-measure]
check: checks/lu2021/g_measure.py::one_label
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(weights[i] * truth[i] for i in range(instances)) > 0
  - sum(weights[:, j] * truth[:, j] for j in range(labels)) > 0
predicts:
  shortfall:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  shortfall less the divergence:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  shortfall when matched:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  The check also confirms the reason, for which the paper refers to earlier work: the shortfall is the
  divergence of $P(x|y)$ from the label's prediction $P(x|\theta_y)$.
covers: [eq22, eq25]
tags: [semantic-information, truth-functions, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
