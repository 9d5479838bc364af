title: The forms of Shannon's mutual information agree
statement: >-
  Bayes' rule gives $P(y|x) = P(y)P(x|y)/P(x)$. The mutual information $I(X;Y)$ is $H(X) - H(X|Y)$, and also
  $H(Y) - H(Y|X)$. It is the mean, over the labels $y$, of the divergence $\mathrm{KL}(P(x|y) \,\|\, P(x))$,
  which is never negative.
class: MODELED
source: lu2021
locator: Section 1, Eq 1; Section 2.1, Eqs 3-4
scope: >-
  Finitely many instances $x$ and labels $y$, with $0 \log 0 = 0$. The joint distribution is proportional to
  `weights`. Instances and labels come in any order, so Bayes' rule and the sign of the divergence are tested
  at the first of each.
falsifier: A joint distribution for which two of the forms disagree, or a label with a negative divergence.
check: checks/lu2021/shannon.py::identities
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(weights[i] for i in range(instances)) > 0
  - sum(weights[:, j] for j in range(labels)) > 0
predicts:
  error of Bayes' rule:
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  difference between the forms:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  divergence of a label:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
cites: [shannon-weaver]
covers: [eq1, eq3, eq4]
tags: [information-theory]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
