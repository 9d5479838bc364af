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
falsifier: A limit with a larger mismatch than the first step.
depends_on: [lu2021/rate-truth-function, lu2021/semantic-mutual-information]
check: checks/lu2021/examples.py::closeness
predicts:
  lead over the first step:
    above: 1e-5
    units: bits
    why: Ten times the error that a duality gap of 1e-12 can leave, which is about its square root.
expect: ambiguous
reason: >-
  Read as an account of Example 1, where the iteration is said to make the channel approximately proportional,
  it agrees with [our stand-in](claim:lu2021/age-example-values): the limit is nearer than the first step.
  Read as "nearest of all channels", for all truth functions, it fails. For $P(x) = (1/2, 1/4, 1/4)$ with the
  truth functions $(1, 1/2, 0)$ and $(0, 1/2, 1)$, the control, the first step is exactly proportional, and
  the limit has a mismatch of 0.015 bits.
notes: >-
  What the iteration minimises is the mismatch plus $H(Y_\theta)$, the mean of $-\log T(y)$. For $R(G)$ at $s
  = 1$ it is the mismatch itself, so there the stronger reading holds.
covers: [sec5.1, sec6.3]
tags: [rate-distortion, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      The reading that passed charged each channel for H(Yθ), which only restated the quantity that the
      iteration minimises. It now tests the mismatch alone, on the paper's kind of example.
