title: Purposeful information is semantic information about actions
statement: >-
  Let the action $a_j$ serve a fuzzy goal with the truth function $T(\theta_j|x)$, and lead to the outcomes
  $P(x|a_j)$. The purposeful information $$\sum_j P(a_j) \sum_i P(x_i|a_j) \log
  \frac{T(\theta_j|x_i)}{T(\theta_j)}$$ is the semantic information $G$ with actions for labels, and the cost
  of control is the Shannon information $R$. The efficiency $G/R$ is 1 when each action's outcomes equal its
  goal's likelihood $P(x|\theta_j)$.
class: MODELED
source: lu2025
locator: Section 4.2, Eqs 26 and 27
scope: >-
  The cost is the mean divergence of the outcomes from the uncontrolled $P(x)$. It is the mutual information
  $I(X;A)$ when the outcomes mix to $P(x)$. The table `joint` is proportional to $P(a)\,P(x|a)$. A truth value
  may be 0 for an outcome that the action never has: `joint` is set to 0 wherever `truth` is.
falsifier: A weighted sum that differs from $G$, or ideal outcomes with $R > G$.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/constrained_control.py::purposeful_information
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
  residuals:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq26, eq27]
tags: [control, active-inference, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. Its residuals are one measurement.
