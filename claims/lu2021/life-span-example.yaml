title: Two age labels share more information where lives are shorter
statement: >-
  By Eq 48, the labels "in their fifties" and "elderly" share more semantic information in a population with a
  life span of 50 years than in one with a life span of 80.
class: MODELED
source: lu2021
locator: Section 6.4, after Eq 48
scope: The paper gives no age distributions, truth functions or conjunction for this example.
falsifier: The opposite order with the author's curves.
check: checks/lu2021/label_pairs.py::life_span
predicts:
  excess at t = 50:
    above: 1e-12
    units: bits
    why: Positive by more than rounding could give.
expect: illustrated
reason: >-
  The example is not specified enough to be decided. A stand-in agrees with it, giving 6.05 against 2.88 bits
  with the minimum as conjunction, and 5.58 against 2.33 with the product. The effect comes from both labels
  being rarer where lives are short.
notes: >-
  With $\sigma$ the logistic function and $t$ the life span, the stand-in has $P(x) \propto \sigma((t - x)/8)$
  on the ages 0 to 100, so $t$ is the age at which the population thins to half. The truth functions are
  $\sigma(x - 50)\,\sigma(60 - x)$ and $\sigma((x - 60)/2)$, and do not change with $t$.
covers: [eq48]
tags: [semantic-information]
