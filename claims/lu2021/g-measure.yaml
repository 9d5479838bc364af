title: Semantic information is the log ratio of truth to logical probability
statement: >-
  The information that the label $y$ gives about the instance $x$ is
  $$\log \frac{P(x|\theta_y)}{P(x)} = \log \frac{T(y|x)}{T(y)},$$ where $T(y|x)$ is the truth value, $T(y)$ its mean and $P(x|\theta_y)$
  the label's prediction. Where the label is fully true this is $-\log T(y)$, the content of Carnap and
  Bar-Hillel. A wrong label, one with $T(y|x) < T(y)$, gives negative information.
class: MODELED
source: lu2021
locator: Section 3.2, Eq 21
scope: >-
  Every $P(x) > 0$. "Fully true" refers to the instance observed, since a label that is true of everything
  gives 0. A truth value of 0 gives $-\infty$.
falsifier: An instance and label for which the ratios differ, or the sign is not as stated.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/g_measure.py::pointwise
predicts:
  difference between the ratios:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
  difference from the content:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
  values of the wrong sign:
    equals: 0
    why: A count, so it is exact.
cites: [carnap-bar-hillel, popper]
covers: [eq21]
tags: [semantic-information]
