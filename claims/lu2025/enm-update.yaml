title: The shortcut of EnM needs settled weights
statement: >-
  After the E-step and the update of the weights $P(y)$, [the EnM algorithm](claim:lu2025/e1m-is-em) takes
  $P(x)\,P(x|\theta_j)/P_\theta(x)$ as the new component. This shortcut is the exact update times
  $P^{+1}(y_j)/P(y_j)$, the ratio of the new weight to the old. It therefore sums to 1 only when the weights
  have settled. Here $P(x)$ is the data and $P_\theta(x)$ the model's mixture.
class: MODELED
source: lu2025
locator: Section 4.1, Eqs 22–24
scope: >-
  Positive weights, and a positive mixture $P_\theta(x)$. For finite $n$ the shortcut has to be normalised
  before its moments are taken. The table `model` is proportional to $P(x,y|\theta)$, and `misfit` to
  $P(x)/P_\theta(x)$. Instances and labels come in any order, so a table is compared at its first entry.
falsifier: Updates that differ by anything but that ratio.
check: checks/lu2025/mixtures.py::enm_update
over:
  instances: [2, 8]
  labels: [2, 5]
  model: {at_least: 0, shape: [instances, labels]}
  misfit: {above: 0, shape: instances}
where:
  - instances == 2 * labels - 2
  - sum(model[i] for i in range(instances)) > 0
  - sum(model[:, j] for j in range(labels)) > 0
predicts:
  Eq 24, rescaled, − Eq 23:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq22, eq23, eq24]
tags: [mixtures]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. That one repeat is EM has a record of its own.
