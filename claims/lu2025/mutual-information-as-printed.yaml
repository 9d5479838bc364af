title: Mutual information with the weights printed in Eq 7
statement: >-
  For instances $x_i$ and labels $y_j$, with the entropy $H$, $$\sum_j \sum_i P(x_i)\,P(x_i|y_j) \log
  \frac{P(x_i|y_j)}{P(x_i)} = H(X) - H(X|Y),$$ and the same weights give the semantic information when a
  likelihood replaces the posterior inside the logarithm.
class: MODELED
source: lu2025
locator: Section 3.2, Eq 7 and the first two lines of Eq 8
scope: >-
  The formula read literally. Equation 8 becomes Eq 7 when the likelihoods equal the posteriors, so one
  counterexample serves both. The table `joint` is proportional to $P(x)\,P(y|x)$.
falsifier: One joint distribution for which the two sides differ.
check: checks/lu2025/measures.py::mutual_information_sum
variant: weights as printed
over:
  instances: [2, 3]
  labels: [2]
  joint: {at_least: 0, shape: [instances, labels]}
where:
  - sum(joint[i] for i in range(instances)) > 0
  - sum(joint[:, j] for j in range(labels)) > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2025/mutual-information
reason: >-
  The weight is meant to be the joint probability, $P(y_j)\,P(x_i|y_j)$, as it is in Eqs 9 and 10. With that
  the identity is exact, and nothing later depends on the slip.
covers: [eq7, eq8]
tags: [information-theory]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
