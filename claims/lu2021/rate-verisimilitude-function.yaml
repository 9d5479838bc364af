title: The rate-verisimilitude function R(G) comes from the same iteration
statement: >-
  For truth functions $T(y|x)$ with logical probabilities $T(y)$, alternate
  $P(y|x) = P(y)\,[T(y|x)/T(y)]^s/Z_x$ with the update of $P(y)$. The limit has the least mutual information
  $R$ among channels with its semantic information $G$, and $$R = sG - \sum_x P(x) \ln Z_x.$$ The step has the
  form of the E-step for a mixture model.
class: MODELED
source: lu2021
locator: Section 4.4, Eqs 38-39; Section 6.1
scope: >-
  A fixed source and truth functions, and $s > 0$. The E-step is the case $s = 1$, with the labels'
  predictions $P(x|\theta_y)$ as the components. The rival is confined to labels that are not wholly false.
falsifier: >-
  A channel with at least that $G$ and less information, a mismatch in Eq 38, or a step at $s = 1$ that
  differs from the E-step.
depends_on: [lu2021/rate-distortion-solution, lu2021/semantic-mutual-information]
check: checks/lu2021/rate_functions.py::rate_verisimilitude
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  rival: {kind: distribution, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
  s: {at_least: 0.2, at_most: 3}
  start: {kind: distribution, shape: labels, above: 0}
where:
  - instances == 2 * labels - 2
  - sum(truth[i] for i in range(instances)) > 0
  - sum(rival[:, j] * truth[:, j] for j in range(labels)) > 0
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      No channel may have a lower R - sG. The solver stops within 1e-12 nats of the optimum, and the rest
      allows for rounding in terms of up to 100 nats.
  error of Eq 38:
    equals: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  distance from the E-step:
    equals: 0
    tolerance: 1e-12
    why: >-
      The step passes through the exponential of a logarithm of up to 50, which multiplies rounding by that
      much.
covers: [eq38, eq39]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record.
