title: For a fixed channel, the best P(y) is the channel's marginal
statement: >-
  With the source and the channel fixed, the mean of $\ln[P(y|x)/q(y)]$ is least when the distribution $q$ is
  the marginal, $q(y) = \sum_x P(x) P(y|x)$.
class: MODELED
source: lu2021
locator: Section 2.2, Eq 11, with its index corrected
scope: Finite alphabets.
falsifier: Another distribution over the labels that gives a smaller mean.
check: checks/lu2021/shannon.py::best_reference
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
covers: [eq11]
tags: [rate-distortion]
