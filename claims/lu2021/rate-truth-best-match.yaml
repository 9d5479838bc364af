title: The iteration matches the channel to the truth functions as far as possible
statement: >-
  In seeking the least mutual information, the iteration brings each $P(y|x)$ as near as it can to being
  proportional to the truth function $T(y|x)$. In general the match is only approximate.
class: MODELED
source: lu2021
locator: Section 3.2, Matching II; Section 5.1, the first result tested; Section 6.3
scope: >-
  $R(\Theta)$ at $|s| = 1$. The paper names no measure of nearness. Ours is the mismatch
  $I(X;Y) - I(X;Y_\theta)$, which is zero exactly when the two are proportional.
falsifier: >-
  A channel with a smaller mismatch than the limit and no larger $H(Y_\theta)$, the mean of $-\log T(y)$.
depends_on: [lu2021/rate-truth-function, lu2021/semantic-mutual-information]
check: checks/lu2021/rate_functions.py::closeness
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  lead over the first step:
    at_least: 0
    tolerance: 1e-12
    units: bits
    why: Rounding in a few sums of six terms.
expect: ambiguous
reason: >-
  The paper poses the match as part of minimising information, and so read the claim holds: the limit
  minimises the mismatch plus $H(Y_\theta)$, so no channel is nearer without paying for it in that term. Read
  as "nearest of all channels", as in the control, it fails. For $P(x) = (1/2, 1/4, 1/4)$ with the truth
  functions $(1, 1/2, 0)$ and $(0, 1/2, 1)$, the first step is exactly proportional, and the limit has a
  mismatch of 0.015 bits.
notes: >-
  For $R(G)$ at $s = 1$ the quantity minimised is the mismatch itself, so there the stronger reading holds
  too.
covers: [sec5.1, sec6.3]
tags: [rate-distortion, truth-functions]
