title: With one repeat, EnM is EM
statement: >-
  The EnM algorithm repeats the E-step and the update of the weights $P(y)$ a number $n$ of times before it
  refits the components. With $n = 1$ it is the EM algorithm.
class: MODELED
source: lu2025
locator: Section 4.1, after Eq 24
scope: One iteration on the mixture of Table 3, on the integers from −150 to 300.
falsifier: A step of E1M that is not a step of textbook EM.
check: checks/lu2025/mixtures.py::one_repeat
predicts:
  distance from textbook EM:
    equals: 0
    tolerance: 1e-11
    why: The textbook variance subtracts numbers near 4,000, where one rounding is 5e-13.
notes: >-
  This is true by definition. The check shows only that our EnM, on which the paper's examples run, agrees
  with EM written out separately.
covers: [eq22]
tags: [mixtures, by-definition]
