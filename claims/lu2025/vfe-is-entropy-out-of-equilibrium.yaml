title: Lu's F is the physical entropy out of local equilibrium too
statement: >-
  [The paper's free energy](claim:lu2025/f-decomposition) $F = H(X|Y_\theta)$ stands for the physical
  conditional entropy, $S/(kN)$ for $N$ molecules, in a system that is not in local equilibrium.
class: MODELED
source: lu2025
locator: Section 9
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. Each
  region's likelihood is its actual distribution of states.
falsifier: Regions out of equilibrium for which $F$ differs from $S/(kN)$.
depends_on: [lu2025/boltzmann-entropy, lu2025/f-decomposition]
check: checks/lu2025/thermodynamics.py::f_out_of_equilibrium
over:
  levels: [3, 8]
  regions: [1, 4]
  shares: {kind: distribution, shape: regions}
  occupancy: {kind: distribution, shape: [regions, levels]}
  temperatures: {at_least: 0.3, at_most: 3, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 6, shape: levels}
where:
  - levels * regions != 8
predicts:
  F − S/N:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
expect: ambiguous
reason: >-
  The sentence is a summary and does not name the likelihoods. If they are matched to the regions, the
  cross-entropy is the entropy and the claim is true. If they are the Boltzmann laws of Section 5.1, as in the
  control, $F$ exceeds $S/(kN)$ by the regions' mean divergence from those laws. Sections 5.1 and 8.1 make the
  claim [for local equilibrium](claim:lu2025/vfe-is-entropy), where the two readings coincide.
covers: [sec9]
tags: [thermodynamics, free-energy]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
