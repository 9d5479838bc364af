title: Every R(G) has a positive second derivative
statement: >-
  For any source and truth functions, the least Shannon information $R$ of a channel with semantic information
  $G$ satisfies $d^2R/dG^2 > 0$.
class: MODELED
source: lu2025
locator: Section 3.3, after Eq 18
scope: >-
  Every $R(G)$, as the sentence is worded. We try a uniform source on two instances, with the likelihoods $(a,
  1 - a)$ and $(b, 1 - b)$.
falsifier: A range of $G$ over which $R$ is constant or linear.
check: checks/lu2025/rate_fidelity.py::strict_convexity
over:
  a: [0.9]
  b: [0.3]
predicts:
  depth below the chord:
    above: 1e-12
    units: bits
    why: A strictly convex curve lies below each of its chords, and a smaller depth could be rounding.
expect: refuted
erratum: overstated
corrected_by: lu2025/rate-fidelity-convex
reason: >-
  The bowl can have a flat bottom. Take the source $(1/2, 1/2)$ with the likelihoods $(0.9, 0.1)$ and $(0.3,
  0.7)$. A channel that ignores $x$ has $R = 0$, and by using the two labels in different proportions it
  reaches every $G$ from −0.737 to −0.126 bits. The statement is true with $\ge$ for $>$. The bowl shape
  stands, and no later argument needs strictness.
covers: [sec3.3]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: The counterexample now stands in the record, and is confirmed exactly.
