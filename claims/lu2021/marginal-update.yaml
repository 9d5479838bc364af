title: For a fixed channel, the best P(y) is the channel's marginal
statement: >-
  With the source and the channel fixed, the mean of $\ln[P(y|x)/q(y)]$ is least when the distribution $q$ is
  the marginal, $q(y) = \sum_x P(x) P(y|x)$.
class: MODELED
source: lu2021
locator: Section 2.2, Eq 11, with its index corrected
scope: Finite alphabets.
falsifier: Another distribution over the labels that gives a smaller mean.
check: checks/lu2021/shannon.py::best_reference
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  channel: {kind: distribution, shape: [instances, labels]}
  rival: {kind: distribution, shape: labels, above: 0}
where:
  - instances == 2 * labels - 2
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq11]
tags: [rate-distortion]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
