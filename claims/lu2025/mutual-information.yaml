title: Mutual information is a mean log-ratio and a difference of entropies
statement: >-
  For instances $X$ and labels $Y$, $$\sum_j P(y_j) \sum_i P(x_i|y_j) \log \frac{P(x_i|y_j)}{P(x_i)} = H(X) -
  H(X|Y).$$
class: MODELED
source: lu2025
locator: Eqs 1 and 7, with the weights corrected
scope: >-
  Finitely many instances and labels, all of which occur, with $0 \log 0 = 0$. The table `joint` is
  proportional to $P(x)\,P(y|x)$.
falsifier: A joint distribution for which the sum and the difference disagree.
check: checks/lu2025/measures.py::mutual_information_sum
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] for i in range(instances)) > 0
  - sum(joint[:, j] for j in range(labels)) > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: Equation 7 [prints other weights](claim:lu2025/mutual-information-as-printed).
covers: [eq1, eq7]
tags: [information-theory]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
