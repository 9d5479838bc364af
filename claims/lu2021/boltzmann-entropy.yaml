title: Boltzmann's entropy is its ceiling less a divergence from the prior
statement: >-
  Let $N$ particles occupy energy levels $e_i$ with frequencies $p_i$, where level $i$ has $G_i$ of the $G$
  states. For large $N$ the number $W$ of microstates satisfies $$\frac{\ln W}{N} \to \ln G - \sum_i p_i \ln
  \frac{p_i}{G_i/G},$$ which is Shannon's entropy when every $G_i = 1$.
class: MODELED
source: lu2021
locator: Section 4.6, Eqs 43 and 45
scope: Distinguishable, independent particles.
falsifier: An exact count that does not approach the formula.
check: checks/lu2021/physics.py::counting
over:
  levels: [8]
  counts: {kind: integer, at_least: 0, at_most: 1000000000, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 32, shape: levels}
where:
  - sum(counts) > 0
predicts:
  error over its bound:
    at_most: 1
    why: >-
      With m levels, the method of types bounds the error per particle by m ln(N + 1) / N, which tends to 0.
cites: [jaynes1957]
covers: [eq43, eq45]
tags: [thermodynamics, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The count is now searched over a range that stands in the record. The Boltzmann law, which can be
      proved, has a record of its own.
