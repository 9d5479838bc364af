title: A larger s buys more G at a higher cost R
statement: >-
  Raising the strength $s$ of the constraint raises both the semantic information $G$ and the Shannon
  information $R$ of the optimal channel. Once $s$ is large, $G$ gains little and the efficiency $G/R$ falls.
class: MODELED
source: lu2025
locator: Sections 3.4, 4.2 and 7.3
scope: >-
  Positive $s$ and fixed likelihoods; a gain may be zero. The fall in efficiency is tested from $s = 5$ to $s
  = 10$ on a uniform source on three instances, with the likelihoods $(0.7, 0.2, 0.1)$ and $(0.1, 0.2, 0.7)$.
falsifier: >-
  An optimal $G$ or $R$ that falls as $s$ rises, a $G$ that does not level off, or an efficiency that still
  rises at large $s$.
depends_on: [lu2025/rate-fidelity-convex]
check: checks/lu2025/rate_fidelity.py::larger_s
predicts:
  gain in G:
    at_least: 0
    tolerance: 4e-9
    units: nats
    why: Two duality gaps of 1e-9, divided by the least step in s, which is 0.5.
  gain in R:
    at_least: 0
    tolerance: 1e-8
    units: nats
    why: One duality gap of 1e-9, plus the slack in G times the lower s, which is at most 2.
  G still to gain, as a share of its bound:
    at_most: 1
    why: >-
      The paper gives no number for a little. With n labels no channel has R above ln n, so the channel that
      minimises R − sG is within ln(n)/s of the greatest G, and that tends to 0.
  change in G/R at large s:
    below: -1e-12
    why: A smaller change could be rounding.
notes: >-
  The author says that efficiency falls only of large $s$, in the [two-pasture
  example](claim:lu2025/two-pasture-control), and the restriction matters. Efficiency rises until $s = R/G$:
  here from 0.769 at $s = 1$ to 0.798 at $s = 1.25$. From $s = 5$ to $s = 10$, $G$ gains 0.02%. The bound on
  what is left to gain is ours.
covers: [sec3.4]
tags: [rate-distortion, semantic-information, control]
