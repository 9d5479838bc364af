title: The multiplier in Eq 9 is +1, as printed
statement: >-
  The Lagrangian of the rate-distortion problem has the term $-\alpha \sum_y P(y)$, whose multiplier $\alpha$
  keeps the labels' probabilities $P(y)$ adding up to 1. Setting the Lagrangian's derivative in $P(y)$ to
  zero, with the channel fixed, gives $\alpha = 1$.
class: MODELED
source: lu2021
locator: Section 2.2, Eq 9 and the sentence before Eq 11
scope: The signs of Eq 9 as printed, and natural logarithms.
falsifier: A derivative other than zero at the optimum when $\alpha = 1$.
check: checks/lu2021/shannon.py::multiplier_sign
variant: α = +1, as printed
over:
  instances: [1, 2]
  labels: [2]
  source: {kind: distribution, shape: instances, above: 0}
  channel: {kind: distribution, shape: [instances, labels], above: 0}
predicts:
  derivative:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: >-
      A central difference with a relative step of 1e-6 is off by under 1e-12, and magnifies rounding to about
      1e-9.
expect: refuted
erratum: misprint
corrected_by: lu2021/rate-distortion-solution
reason: >-
  A slip of sign. At the optimum the information term has derivative $-1$ in every $P(y)$ that is in use, so
  $\alpha = -1$, and $\alpha = 1$ leaves a derivative of $-2$. Writing the term with a plus sign mends it. Eqs
  10-12 do not depend on this sign.
covers: [eq9]
tags: [rate-distortion]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
