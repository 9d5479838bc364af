title: A label that implies another can fall out of use
statement: >-
  The iteration for the rate-truth function $R(\Theta)$ can make use of implication between labels. In the age
  example Elder implies Adult, so Adult can replace it, and the probability of Elder goes to 0.
class: MODELED
source: lu2021
locator: Section 5.1, on the probability of the fourth label; Section 7
scope: >-
  A claim that this can happen, so one instance settles it. Ours is [a
  stand-in](claim:lu2021/age-example-values) for the age labels, after 100 steps. It shows that this can
  happen, and not that it does on the paper's own curves. The probability reaches 0 only in the limit.
falsifier: Our Elder, which implies Adult, keeping a probability that shows in four decimals.
depends_on: [lu2021/rate-truth-function]
check: checks/lu2021/examples.py::implication
predicts:
  probability of Elder:
    below: 0.00005
    why: It must read as 0 to the four decimals that the paper quotes.
notes: >-
  The result should not depend on the curves. Each step multiplies $P(y)$ by a weighted sum of the label's
  truth values, which is smaller for the narrower label. This argument is ours, and does not carry over to
  $R(G)$, which rewards a narrow label.
covers: [sec5.1]
tags: [rate-distortion, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      The scope and falsifier spoke of every label that implies another, which the paper does not claim and
      the check tested only in part, so they now keep to the paper's example.
