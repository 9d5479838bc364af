title: Truth functions and likelihoods convert into each other
statement: >-
  A truth function $T(y|x)$ says how true the label $y$ is of the instance $x$, from 0 to 1. Its mean under
  the source is the logical probability $T(y)$, and
  $$P(x|\theta_y) = \frac{P(x)\,T(y|x)}{T(y)}$$ is a distribution over instances. Dividing that by $P(x)$ and
  rescaling gives back the truth function, up to one positive factor for each label.
class: MODELED
source: lu2021
locator: Section 3.1, Eqs 18-20
scope: >-
  Every $P(x) > 0$ and every $T(y) > 0$. Instances and labels come in any order, so a table is compared at its
  first entry.
falsifier: >-
  A prediction that differs from ordinary conditioning on membership of the fuzzy set, or a truth function
  that comes back with another shape.
check: checks/lu2021/truth.py::round_trip
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(truth[i] for i in range(instances)) > 0
predicts:
  distance from Bayes' rule:
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  error in the recovered shape:
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  Eq 20 scales the whole table by one maximum, so every label comes back with the same logical probability.
cites: [zadeh, davidson]
covers: [eq18, eq19, eq20]
tags: [semantic-information, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
