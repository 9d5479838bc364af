title: In herding to two pastures, a strength beyond 5 gains little
statement: >-
  When a flock on a line is driven to two fuzzy pastures, the [purposeful
  information](claim:lu2025/purposeful-information) $G$ changes very little once the strength $s$ exceeds 5,
  while the efficiency $G/R$ drops. Replacing each optimal distribution of outcomes by a Gaussian makes
  neither much worse.
class: MODELED
source: lu2025
locator: Section 7.3
scope: >-
  A stand-in, because our copy has neither the source nor the truth functions. The flock is normal with mean
  50 and deviation 15 on the integers from 0 to 110, and the pastures lie below 30 and above 75, with logistic
  edges of scale 2. The outcomes are the last expression of Eq 53.
falsifier: A sizeable gain beyond $s = 5$, or a sizeable loss with Gaussians, on the author's own inputs.
depends_on: [lu2025/mid-iteration, lu2025/purposeful-information]
check: checks/lu2025/constrained_control.py::two_pastures
predicts:
  G/R at s = 1:
    equals: 1
    tolerance: 1e-12
    why: At s = 1 the outcomes are the likelihoods of the goals, so only the rounding of 222 terms is left.
  relative gain in G beyond s = 5:
    below: 0.05
    post_hoc: true
    why: >-
      The paper gives no number, and we take very little to mean under 5%. We set this after seeing the
      result, so it describes the stand-in and is no test of the paper.
  change in G/R beyond s = 5:
    below: -1e-12
    why: A smaller change could be rounding.
  relative loss of G with Gaussians:
    below: 0.05
    post_hoc: true
    why: The same 5%, also set after seeing the result.
  loss of efficiency with Gaussians:
    below: 0.05
    post_hoc: true
    why: The same 5%, on a scale whose top is 1, also set after seeing the result.
expect: illustrated
reason: >-
  The stand-in points the same way. From $s = 5$ to $s = 40$, $G$ gains 2.5% while the efficiency drops from
  0.88 to 0.74, and Gaussians lose at most about 4% of $G$. Where $G$ levels off depends on how sharp the
  pastures' edges are, so this does not decide the author's example.
notes: >-
  The two sides of Eq 53 [are not equal](claim:lu2025/control-posterior-as-printed), and here the choice
  matters. Under Bayes' rule, the first control, no sheep moves and $G$ is negative. The paper speaks of sheep
  being moved, so we take it to mean the last expression.
covers: [sec7.3]
tags: [control, active-inference]
amendments:
  - date: 2027-01-02
    reason: The bounds that were chosen after the result was known are marked as such.
