title: A larger s buys more G at a higher cost R
statement: >-
  Raising the strength $s$ of the constraint raises both the semantic information $G$ and the Shannon
  information $R$ of the optimal channel.
class: MODELED
source: lu2025
locator: Sections 3.4 and 4.2
scope: >-
  Positive $s$ and fixed likelihoods; a gain may be zero. We compare $s$ with $s$ plus `step`. The source is
  positive, and each instance has a label whose likelihood for it is not 0.
falsifier: An optimal $G$ or $R$ that falls as $s$ rises.
depends_on: [lu2025/rate-fidelity-convex]
check: checks/lu2025/rate_fidelity.py::larger_s
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, above: 0, shape: instances}
  likelihoods: {kind: distribution, shape: [labels, instances]}
  s: {at_least: 0.5, at_most: 2}
  step: {at_least: 0.5, at_most: 2}
where:
  - instances == 2 * labels - 2
  - sum(likelihoods[j] for j in range(labels)) > 0
predicts:
  gains in G and in R:
    at_least: 0
    tolerance: 1e-8
    units: nats
    why: >-
      G may be off by two duality gaps of 1e-9 over the least step of 0.5. R may be off by one gap, plus that
      slack times the lower s, which is at most 2.
notes: >-
  That $G$ levels off and the efficiency $G/R$ falls beyond $s = 5$ is said only of the [two-pasture
  example](claim:lu2025/two-pasture-control), and is no general law. Efficiency rises as long as $s < R/G$,
  with $G$ positive.
covers: [sec3.4]
tags: [rate-distortion, semantic-information, control]
amendments:
  - date: 2027-01-02
    reason: >-
      Our statement overreached. It said that $G$ levels off and $G/R$ falls at large $s$ in general. The
      paper says so only of its two pastures, and $G/R$ can still rise there on other problems. What remains
      is now searched.
