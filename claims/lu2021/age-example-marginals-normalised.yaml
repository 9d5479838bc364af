title: The label probabilities quoted for the age example add up to 1
statement: >-
  The values $(0.3499, 0.0022, 0.6367, 0)$, reported for $R(\Theta)$, and $(0.3619, 0.0200, 0.6120, 0.0057)$,
  reported for $R(G)$, are distributions over the four labels.
class: MODELED
source: lu2021
locator: Section 5.1, the two quoted values of P(y)
scope: Each entry is taken as rounded to four decimals.
falsifier: A total that is further from 1 than rounding allows.
check: checks/lu2021/examples.py::quoted_totals
variant: the paper's two vectors
predicts:
  total for R(Θ):
    equals: 1
    tolerance: 0.0002
    why: Four entries, each rounded by at most 0.00005.
  total for R(G):
    equals: 1
    tolerance: 0.0002
    why: Four entries, each rounded by at most 0.00005.
expect: refuted
erratum: misprint
reason: >-
  The totals are 0.9888 and 0.9996, so an entry of the first seems to be misprinted, though the text does not
  show which. The second misses only narrowly, and would be within rounding if 0.0200 and 0.6120 had been
  rounded to three decimals. None of the paper's arguments depends on these digits.
covers: [sec5.1]
tags: [rate-distortion]
