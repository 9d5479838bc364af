title: The change of free energy with the sum printed in Eq 39
statement: >-
  For $N$ molecules in regions with the temperatures $T_j$ and entropies $S_j$, the term $\sum_j T_j S_j$ in
  the change of free energy equals $kN \sum_j T_j\,H(X|Y)$, where $H(X|Y)$ is the entropy of a molecule's
  state given its region.
class: MODELED
source: lu2025
locator: Section 5.2, the last expression of Eq 39
scope: The formula read literally.
falsifier: Two regions for which the two sums differ.
check: checks/lu2025/thermodynamics.py::free_energy_increment
variant: last expression as printed
predicts:
  residual in the example:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: T₀ is found to the last digit, and the terms that cancel are below 20, so rounding stays under this.
expect: refuted
erratum: misprint
corrected_by: lu2025/free-energy-increment
reason: >-
  Each term needs its region's share and its region's own entropy, $P(y_j)\,T_j\,H(X|y_j)$, as the expression
  before it implies. For levels of energy 0, 1 and 2 with 1, 2 and 3 states, and two equal regions at $kT =
  0.5$ and $kT = 2$, the printed form gives a change of −1.939 per molecule, and the true change is −0.654.
  With a single region the slip has no effect.
covers: [eq39]
tags: [thermodynamics, free-energy]
