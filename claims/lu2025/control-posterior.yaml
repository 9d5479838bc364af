title: An action's outcomes follow from the channel by Bayes' rule
statement: >-
  Once the iteration has given the channel $P(a|x)$ from instances to actions, and its marginal $P(a)$, the
  distribution of outcomes for the action $a_j$ is $$P(x_i|a_j) = \frac{P(a_j|x_i)\,P(x_i)}{P(a_j)}.$$
class: MODELED
source: lu2025
locator: Eqs 29 and 53, first equality
scope: A channel of the form of Eq 16, with any positive weights and any strength $s$.
falsifier: Outcomes that do not mix back to $P(x)$, or that differ from the closed form given in the notes.
check: checks/lu2025/constrained_control.py::bayes_outcomes
predicts:
  distance from Bayes' rule:
    equals: 0
    tolerance: 1e-12
    why: Exponents of up to 300 multiply the rounding of a probability by that much.
  distance of the mixed outcomes from the source:
    equals: 0
    tolerance: 1e-12
    why: Exponents of up to 300 multiply the rounding of a probability by that much.
notes: >-
  Written out, this posterior is proportional to $P(x_i)\,m_{ij}^s/Z_i$, with $m_{ij} =
  P(x_i|\theta_j)/P(x_i)$ and the normaliser $Z_i$ of Eq 16. That closed form is ours. The paper twice prints
  [one without $Z_i$](claim:lu2025/control-posterior-as-printed), and may well intend it.
covers: [eq29, eq53]
tags: [control, active-inference]
