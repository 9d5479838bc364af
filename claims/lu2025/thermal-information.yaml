title: In local equilibrium the entropy deficit is semantic information
statement: >-
  Let region $y_j$ hold the share $P(y_j)$ of $N$ molecules, each with $G_m$ states that are equally likely
  beforehand. The regions' mean divergence from that prior is $\ln G_m - S/(kN)$, where $S$ is the entropy. If
  each region is in equilibrium at its own temperature $T_j$, this equals $$-\sum_j P(y_j) \ln Z_j -
  \mathrm{E}\left[\frac{e}{kT}\right],$$ the semantic information with $\exp(-e/kT_j)$ as the truth function
  and its prior mean $Z_j$ as the logical probability.
class: MODELED
source: lu2025
locator: Section 5.1, Eqs 34 and 36 with their factors corrected
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. The
  energy $e$ is that of one molecule, and is not negative. Information is measured against the prior, [not the
  actual marginal](claim:lu2025/thermal-shannon-information).
falsifier: Regions in equilibrium for which the three expressions differ.
depends_on: [lu2025/boltzmann-entropy, lu2025/semantic-information-forms]
check: checks/lu2025/thermodynamics.py::thermal_information
predicts:
  residual of Eq 34:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 200 terms with logarithms below 20, so rounding stays under this.
  residual of Eq 36:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 200 terms with logarithms below 20, so rounding stays under this.
covers: [eq34, eq36]
tags: [thermodynamics, semantic-information]
replicates: [lu2021/local-equilibrium-entropy]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to Eq 47 of the 2021 paper. Equations 35 and 36 give it again, for regions with equally many
      states. The two papers have one author, so this is no independent confirmation.
