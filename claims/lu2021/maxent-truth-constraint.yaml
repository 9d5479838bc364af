title: Normalised truth functions give the channel of greatest entropy
statement: >-
  When the constraint is given by truth functions, the channel of greatest entropy is
  $P(y|x) = T(y|x)^{|s|}/\sum_{y'} T(y'|x)^{|s|}$. It is also the first step of the rate-truth iteration from
  a uniform $P(y)$.
class: MODELED
source: lu2021
locator: Section 4.5, Eq 42; Section 5.1, the remark on Figure 3a
scope: >-
  The constraint bounds the mean of $-\log T(y|x)$ by the value that this channel attains. Every instance has
  a label that is not wholly false. The lead is measured at one instance, which stands for any, so it holds
  for every source.
falsifier: A channel within the bound that has a larger joint entropy, or a first step that differs.
depends_on: [lu2021/maxent-channel]
check: checks/lu2021/max_entropy.py::truth_channel
over:
  instances: [2]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
  s: {at_least: 0.2, at_most: 4}
  rival: {kind: distribution, shape: [instances, labels]}
where:
  - sum(truth[:, j] for j in range(labels)) > 0
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: >-
      No channel may be ahead in entropy less |s| times its fuzzy entropy. The slack is for rounding in terms
      of up to 100 nats.
  distance from the first step:
    equals: 0
    tolerance: 1e-14
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq42]
tags: [maximum-entropy, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. Two instances serve where 8 were sampled, since no row of the
      channel depends on another.
