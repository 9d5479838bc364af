title: The thermal information with the factors printed in Eqs 34 and 36
statement: >-
  For $N$ molecules with $G_m$ states each and entropy $S$, the information that a region gives about a
  molecule's energy $e$ equals $\ln G_m - S(kN)$. Here $k$ is Boltzmann's constant. In local equilibrium,
  where the region $y_j$ has the share $P(y_j)$, its own temperature $T$ and the partition function $Z_j$, it
  also equals $-\sum_j P(y_j) \log Z_j - \mathrm{E}(e/T)/(kN)$.
class: MODELED
source: lu2025
locator: Section 5.1, the last lines of Eqs 34 and 36
scope: The formulas read literally, with $\mathrm{E}(e/T)$ as the mean for one molecule.
falsifier: A system with $N > 1$ for which either expression differs from the mean divergence from the prior.
check: checks/lu2025/thermodynamics.py::thermal_information_as_printed
predicts:
  residual of Eq 34:
    equals: 0
    tolerance: 1e-14
    units: nats
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
  residual of Eq 36:
    equals: 0
    tolerance: 1e-14
    units: nats
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
expect: refuted
erratum: misprint
corrected_by: lu2025/thermal-information
reason: >-
  Equation 34 has lost the division sign that Eq 35 shows, and Eq 36 has an $N$ too many, unless its average
  is meant as a total over all molecules. Take $k = 1$, $N = 100$, levels of energy 0, 1 and 2 with 1, 2 and 3
  states, and two equal regions at $kT = 0.5$ and $kT = 2$. The printed forms give −12,851 and 1.046, where
  the information is 0.5064 nats. Mended, both give that value, and the argument is unaffected.
covers: [eq34, eq36]
tags: [thermodynamics]
