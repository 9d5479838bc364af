title: The thermal information with the factors printed in Eqs 34 and 36
statement: >-
  For $N$ molecules with $G_m$ states each and entropy $S$, the information that a region gives about a
  molecule's energy $e$ equals $\ln G_m - S(kN)$. Here $k$ is Boltzmann's constant. In local equilibrium,
  where the region $y_j$ has the share $P(y_j)$, its own temperature $T$ and the partition function $Z_j$, it
  also equals $-\sum_j P(y_j) \log Z_j - \mathrm{E}(e/T)/(kN)$.
class: MODELED
source: lu2025
locator: Section 5.1, the last lines of Eqs 34 and 36
scope: >-
  The formulas read literally, with $\mathrm{E}(e/T)$ as the mean for one molecule. We try $k = 1$ and one
  region of $n$ molecules, each with two states.
falsifier: A system with $N > 1$ for which either expression differs from the mean divergence from the prior.
check: checks/lu2025/thermodynamics.py::thermal_information_as_printed
over:
  n: {kind: integer, at_least: 1, at_most: 100}
  temperature: {at_least: 0.3, at_most: 3}
  energies: {at_least: 0, at_most: 3, shape: 2}
predicts:
  residual of Eq 34:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding. A miss is confirmed without it.
  residual of Eq 36:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2025/thermal-information
reason: >-
  Equation 34 has lost the division sign that Eq 35 shows, and Eq 36 has an $N$ too many, unless its average
  is meant as a total over all molecules. Mended, both give the information, and the argument is unaffected.
covers: [eq34, eq36]
tags: [thermodynamics]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
