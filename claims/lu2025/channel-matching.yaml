title: The best truth function is proportional to the channel
statement: >-
  For a given channel $P(y|x)$, semantic information $G$ is greatest when each likelihood equals the posterior
  $P(x|y_j)$, that is, when $T(\theta_j|x) \propto P(y_j|x)$. This is also the choice of maximum likelihood. A
  truth function learned in this way remains valid when the source $P(x)$ changes.
class: MODELED
source: lu2025
locator: Sections 3.2, 3.4 and 8.4.1
scope: >-
  The likelihoods may take any form, and the channel stays the same when the source changes. We did not have
  Appendix B, which gives the derivation. The truth functions tested are the channel itself, since [their
  scale has no effect](claim:lu2025/semantic-bayes). The table `joint` is proportional to $P(x)\,P(y|x)$. The
  new source is proportional to $P(x)$ times `shift`. Instances and labels come in any order, so a table is
  compared at its first entry.
falsifier: >-
  Matched truth functions that leave $G$ below its upper bound $R = I(X;Y)$, or that give a wrong posterior
  under a new source.
depends_on: [lu2025/semantic-below-shannon]
check: checks/lu2025/measures.py::channel_matching
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  shift: {above: 0, shape: instances}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] for i in range(instances)) > 0
  - sum(joint[:, j] for j in range(labels)) > 0
predicts:
  R − G:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  error of the posterior under a new source:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [sec3.4]
tags: [truth-functions, learning, semantic-information]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
