title: The rate-truth function R(Θ) comes from the same iteration
statement: >-
  For truth functions $T(y|x)$, alternate $P(y|x) \propto P(y)\,T(y|x)^{|s|}$ with the update of $P(y)$. The
  limit has the least mutual information among channels with its fuzzy entropy, the mean of $-\log T(y|x)$.
  That least value is $R(\Theta) = H(X_\theta) - H(X_\theta|Y)$, where $H(X_\theta)$ is the mean of
  $-\log \sum_y P(y) T(y|x)^{|s|}$ and $H(X_\theta|Y)$ the mean of $-\log T(y|x)^{|s|}$. It grows with $|s|$.
class: MODELED
source: lu2021
locator: Section 4.3, Eqs 34-36
scope: >-
  At convergence, when every instance has a label that is not wholly false. Growth is meant weakly, since $R$
  can stand still. The rival is confined to labels that are not wholly false.
falsifier: >-
  A channel with no more fuzzy entropy and less information, a mismatch in Eq 35, or a fall in $R$ as $|s|$
  grows.
depends_on: [lu2021/rate-as-semantic-information, lu2021/fuzzy-entropy-is-distortion]
check: checks/lu2021/rate_functions.py::rate_truth
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  rival: {kind: distribution, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
  s: {at_least: 0.2, at_most: 3}
where:
  - instances == 2 * labels - 2
  - sum(rival[:, j] * truth[:, j] for j in range(labels)) > 0
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      No channel may have less information plus |s| times its fuzzy entropy. The solver stops within 1e-12
      nats of the optimum, and the rest allows for rounding in terms of up to 100 nats.
  error of Eq 35:
    equals: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  rise of R:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  distance from the plain iteration:
    equals: 0
    tolerance: 1e-5
    why: A duality gap of 1e-12 fixes the channel to about its square root.
covers: [eq34, eq35, eq36]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record.
