title: An action's outcomes follow from the channel by Bayes' rule
statement: >-
  Once the iteration has given the channel $P(a|x)$ from instances to actions, and its marginal $P(a)$, the
  distribution of outcomes for the action $a_j$ is $$P(x_i|a_j) = \frac{P(a_j|x_i)\,P(x_i)}{P(a_j)}.$$
class: MODELED
source: lu2025
locator: Eqs 29 and 53, first equality
scope: >-
  An optimal channel of Eq 16, for any strength $s$ but 0. An optimum is given by its joint distribution,
  proportional to `joint`, and its normalisers `z`, from which Eq 16 gives back $m$. Unused labels are left
  out. Instances and labels come in any order, so a table is compared at its first entry.
falsifier: Outcomes that differ from the closed form given in the notes.
check: checks/lu2025/constrained_control.py::bayes_outcomes
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {above: 0, shape: [instances, labels]}
  z: {above: 0, shape: instances}
  s: {at_least: -3, at_most: 5}
where:
  - instances == 2 * labels - 2
  - s ** 2 > 0
predicts:
  closed form − Bayes' rule:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  The equation is true by definition: it is Bayes' rule. What the check tests is its closed form.
  Written out, this posterior is proportional to $P(x_i)\,m_{ij}^s/Z_i$, with $m_{ij} =
  P(x_i|\theta_j)/P(x_i)$ and the normaliser $Z_i$ of Eq 16. That closed form is ours. The paper twice prints
  [one without $Z_i$](claim:lu2025/control-posterior-as-printed), and may well intend it.
covers: [eq29, eq53]
tags: [control, active-inference, by-definition]
amendments:
  - date: 2027-01-02
    reason: Marked as true by definition. The closed form in the notes is now proved, where it was sampled.
