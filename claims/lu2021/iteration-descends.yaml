title: The iteration can reduce mutual information
statement: >-
  Repeating the updates of the channel and of $P(y)$, from a uniform $P(y)$, can lower the mutual information
  between instances and labels.
class: MODELED
source: lu2021
locator: Section 5.1, the second result tested
scope: >-
  A claim that this can happen, so one instance settles it. Ours is $R(\Theta)$ at $|s| = 1$, on [stand-in age
  labels](claim:lu2021/age-example-values).
falsifier: Mutual information that falls in no run.
check: checks/lu2021/examples.py::descent
predicts:
  fall on the age labels:
    above: 1e-12
    units: bits
    why: A fall larger than rounding could give.
notes: >-
  It need not fall, and the paper does not say that it must. For $P(x) = (3/4, 1/4)$ with the truth functions
  $(1, 0)$ and $(1/4, 1)$, it rises from 0.430 to 0.541 bits. What never rises is the mutual information plus
  $|s|$ times the fuzzy entropy.
covers: [sec5.1]
tags: [rate-distortion]
