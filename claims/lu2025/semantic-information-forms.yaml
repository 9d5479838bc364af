title: Four forms of semantic information agree
statement: >-
  Semantic information $G = I(X;Y_\theta)$ is the mean, over the joint distribution of instances and labels,
  of $\log [P(x|\theta_y)/P(x)]$, or equally of $\log [T(\theta_y|x)/T(\theta_y)]$. Also $$G = H(X) -
  H(X|Y_\theta) = H(Y_\theta) - \bar{d},$$ where $H(X|Y_\theta)$, $H(Y_\theta)$ and the distortion $\bar{d}$
  are the means of $-\log P(x|\theta_y)$, $-\log T(\theta_y)$ and $-\log T(\theta_y|x)$.
class: MODELED
source: lu2025
locator: Eqs 2 and 8–11; Section 6.2
scope: >-
  Finitely many instances and labels, all of which occur. We read the sum in Eq 11 over $j$, where $i$ is
  printed, and [correct the weights](claim:lu2025/mutual-information-as-printed) of Eq 8. The table `joint` is
  proportional to $P(x)\,P(y|x)$. A truth value may be 0 where the channel is: `joint` is set to 0 wherever
  `truth` is.
falsifier: A case in which two of the forms disagree.
depends_on: [lu2025/semantic-bayes]
check: checks/lu2025/measures.py::four_forms
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] * truth[i] for i in range(instances)) > 0
  - sum(joint[:, j] * truth[:, j] for j in range(labels)) > 0
predicts:
  other forms − first form:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq8, eq2, eq9, eq10, eq11]
tags: [semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
