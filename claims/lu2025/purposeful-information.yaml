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
  $I(X;A)$ when the outcomes mix to $P(x)$.
falsifier: A weighted sum that differs from $G$, or ideal outcomes with $R > G$.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/constrained_control.py::purposeful_information
predicts:
  Eq 27 − G:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  cost − I(X;A):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  R − G with ideal outcomes:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
covers: [eq26, eq27]
tags: [control, active-inference, semantic-information]
