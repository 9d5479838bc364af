title: R(G) is a bowl whose slope is s
statement: >-
  The least Shannon information $R$ of a channel with semantic information $G$ is a convex function of $G$,
  and its slope is the parameter $s$ of the iteration. So for a given $R$ there is a greatest $G$, on the arm
  with $s > 0$, and a least $G$, on the arm with $s < 0$.
class: MODELED
source: lu2025
locator: Section 3.3, after Eq 18
scope: >-
  Convex in the weak sense, with positive source and likelihoods. The left arm needs the semantic information
  to equal $G$: under the inequality of Eq 13, the curve never falls.
falsifier: >-
  A channel that lies below the line of slope $s$ through the point for $s$. We try any `channel`, and the
  point for a second $s$.
depends_on: [lu2025/mid-iteration]
check: checks/lu2025/rate_fidelity.py::convex_curve
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, above: 0, shape: instances}
  likelihoods: {kind: distribution, above: 0, shape: [labels, instances]}
  channel: {kind: distribution, shape: [instances, labels]}
  s: {at_least: -5, at_most: 5, shape: 2}
where:
  - instances == 2 * labels - 2
predicts:
  height above the line:
    at_least: 0
    tolerance: 1e-9
    units: nats
    why: The solver stops within a duality gap of 1e-9 of the minimum of R − sG.
notes: The convexity [need not be strict](claim:lu2025/rate-fidelity-strictly-bowl).
covers: [sec3.3]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and is searched where it was sampled.
