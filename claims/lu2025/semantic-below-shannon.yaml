title: Semantic information never exceeds Shannon information
statement: >-
  The semantic information $G$ of a channel is at most its Shannon information $R = I(X;Y)$, so the efficiency
  $G/R$ is at most 1. The shortfall is the mean divergence from each label's posterior to its likelihood: $$R
  - G = \sum_j P(y_j)\, \mathrm{KL}\big(P(x|y_j) \Vert P(x|\theta_j)\big).$$
class: MODELED
source: lu2025
locator: Sections 3.2, 3.3, 5.2 and 6.4
scope: >-
  Each likelihood sums to 1. The efficiency needs $R > 0$, and has no lower bound because $G$ can be negative.
  The table `joint` is proportional to $P(x)\,P(y|x)$, and `model` to $P(x,y|\theta)$. A likelihood may be 0
  where the channel is: `joint` is set to 0 wherever `model` is.
falsifier: A channel and likelihoods with $G > R$.
depends_on: [lu2025/mutual-information, lu2025/semantic-information-forms]
check: checks/lu2025/measures.py::semantic_below_shannon
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  model: {at_least: 0, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] * model[i] for i in range(instances)) > 0
  - sum(joint[:, j] * model[:, j] for j in range(labels)) > 0
predicts:
  R − G:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  R − G − mean divergence:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [sec3.2]
tags: [semantic-information]
replicates: [lu2021/semantic-mutual-information]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to Matching I of the 2021 paper, which has the same bound. The two papers have one author, so
      this is no independent confirmation.
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
