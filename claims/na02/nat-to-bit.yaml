title: One nat is 1.442695 bits
statement: >-
  A nat is $\log_2 e = 1.442695\ldots$ bits. A value of $F$ therefore means nothing until the base of its logarithms is given.
class: MODELED
source: na02
locator: Step 1, Units; The numbers, row 3
covers: [step1, numbers]
scope: Any quantity that is a mean of logarithms of probabilities.
falsifier: Arithmetic that gives other digits.
check: checks/na02/free_energy.py::bits_per_nat
over:
  n: [2, 3, 4, 6, 10]
  q: {kind: distribution, shape: n, above: 0}
  prior: {kind: distribution, shape: n, above: 0}
  likelihood: {above: 0, at_most: 1, shape: n}
predicts:
  one nat: {rounds_to: 1.442695, units: bits, why: These are the digits that the chapter prints.}
  residual: {equals: 0, tolerance: 1e-12, units: bits, why: 'Terms reach about 80 bits, so rounding is of order 1e-14.'}
proof: required
tags: [free-energy, units]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
