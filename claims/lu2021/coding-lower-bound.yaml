title: R(Θ) and R(G) bound the mean code length from below
statement: >-
  Like $R(D)$, the rate-truth function $R(\Theta)$ and the rate-verisimilitude function $R(G)$ are lower
  limits on the mean code length per symbol, for codes that meet their constraints.
class: MODELED
source: lu2021
locator: Section 2.2; Section 4.3, after Eq 37; Section 6.1
scope: >-
  Independent, identically distributed symbols, and code lengths measured by the entropy of the coded block.
  Only the bound is tested, for one source and blocks of one and two symbols. That long blocks approach it is
  Shannon's theorem.
falsifier: A block code whose entropy per symbol lies under either curve.
depends_on: [lu2021/rate-truth-function, lu2021/rate-verisimilitude-function]
check: checks/lu2021/rate_functions.py::code_lengths
predicts:
  margin over R(Θ):
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      No code may lie under a tangent to the curve. The solver stops within 1e-12 nats of the optimum, and the
      rest allows for rounding in terms of up to 100 nats.
  margin over R(G):
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      No code may lie under a tangent to the curve. The solver stops within 1e-12 nats of the optimum, and the
      rest allows for rounding in terms of up to 100 nats.
notes: >-
  The check lists all 8 codes on single symbols and all 262,144 on pairs, for $P(x) = (1/2, 1/4, 1/4)$ with
  the truth functions $(1, 1/2, 1/8)$ and $(1/8, 1/2, 1)$. It compares each with five tangents to each curve.
cites: [shannon-rate-distortion, cover-thomas]
covers: [sec4.3, sec6.1]
tags: [rate-distortion]
amendments:
  - date: 2027-01-02
    reason: The scope now says that the check covers one source and short blocks.
