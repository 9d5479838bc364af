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
over:
  levels: [3, 8]
  regions: [1, 4]
  shares: {kind: distribution, shape: regions}
  temperatures: {at_least: 0.3, at_most: 3, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 6, shape: levels}
where:
  - levels * regions != 8
predicts:
  residuals of Eqs 34 and 36:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq34, eq36]
tags: [thermodynamics, semantic-information]
replicates: [lu2021/local-equilibrium-entropy]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to Eq 47 of the 2021 paper. Equations 35 and 36 give it again, for regions with equally many
      states. The two papers have one author, so this is no independent confirmation.
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. Its
      residuals are one measurement.
