title: A label that implies another can fall out of use
statement: >-
  The iteration for the rate-truth function $R(\Theta)$ can make use of implication between labels. In the age
  example Elder implies Adult, so Adult can replace it, and the probability of Elder goes to 0.
class: MODELED
source: lu2021
locator: Section 5.1, on the probability of the fourth label; Section 7
scope: >-
  One label implies another when its truth function is nowhere larger, and is smaller somewhere that matters.
  The probability reaches 0 only in the limit.
falsifier: Such a label that keeps a positive probability in the limit.
depends_on: [lu2021/rate-truth-function]
check: checks/lu2021/examples.py::implication
predicts:
  probability of the narrower label:
    at_most: 1e-11
    why: >-
      Its truth is at most 0.9 of another label's, so a duality gap of 1e-12 leaves it at most ten times that.
  probability of Elder:
    below: 0.00005
    why: It must read as 0 to the four decimals that the paper quotes.
notes: >-
  The paper explains one label of one example, which we run on [stand-in curves](claim:lu2021/age-example-values). The
  general rule is our addition, and shows that the result does not depend on the curves. It does not carry
  over to $R(G)$, which rewards a narrow label.
covers: [sec5.1]
tags: [rate-distortion, truth-functions]
