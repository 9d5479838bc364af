title: The change of free energy with the sum printed in Eq 39
statement: >-
  For $N$ molecules in regions with the temperatures $T_j$ and entropies $S_j$, the term $\sum_j T_j S_j$ in
  the change of free energy equals $kN \sum_j T_j\,H(X|Y)$, where $H(X|Y)$ is the entropy of a molecule's
  state given its region.
class: MODELED
source: lu2025
locator: Section 5.2, the last expression of Eq 39
scope: The formula read literally, for molecules with two states.
falsifier: Two regions for which the two sums differ.
check: checks/lu2025/thermodynamics.py::increment_as_printed
over:
  regions: [1, 2]
  shares: {kind: distribution, above: 0, shape: regions}
  temperatures: {at_least: 0.3, at_most: 3, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: 2}
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2025/free-energy-increment
reason: >-
  Each term needs its region's share and its region's own entropy, $P(y_j)\,T_j\,H(X|y_j)$, as the expression
  before it implies. As printed, merely dividing a uniform system into two regions doubles the sum. With a
  single region the slip has no effect.
covers: [eq39]
tags: [thermodynamics, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
