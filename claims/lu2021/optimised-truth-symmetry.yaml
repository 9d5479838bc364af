title: The learned truth table is symmetric in instances and labels
statement: >-
  Divide the ratio $P(x,y)/[P(x)P(y)]$ by its largest value over all pairs. The resulting truth table $T^*$ is
  the same whichever of the two variables is taken as the label, and for each label it is a constant times
  $P(y|x)$.
class: MODELED
source: lu2021
locator: Section 3.2, Eqs 23-24
scope: >-
  Positive marginals. The constant may differ between labels. Symmetry means that $X$ and $Y$ can exchange
  roles, and the table need not be square. The joint distribution is proportional to `weights`. Instances and
  labels come in any order, so a table is compared at its first entry.
falsifier: >-
  A joint distribution whose transpose gives another table, or a label for which $T^*/P(y|x)$ varies with $x$.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/truth.py::symmetry
over:
  instances: [2, 3, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
where:
  - labels <= instances
  - instances * labels != 16
  - sum(weights[i] for i in range(instances)) > 0
  - sum(weights[:, j] for j in range(labels)) > 0
predicts:
  asymmetry:
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  difference in shape from P(y|x):
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  largest truth value:
    equals: 1
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
cites: [wittgenstein]
covers: [eq23, eq24]
tags: [truth-functions, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is searched on all of it, and
      proved for positive entries with up to 3 instances and 2 labels.
