title: In local equilibrium Lu's F is the physical entropy per molecule
statement: >-
  When each region of a system of $N$ molecules is in equilibrium at its own temperature, the entropy is $$S =
  kN\,H(X|Y_\theta) = kNF,$$ where $H(X|Y_\theta)$ is the cross-entropy of a molecule's state under its
  region's Boltzmann law, and $F$ is [the paper's free energy](claim:lu2025/f-decomposition).
class: MODELED
source: lu2025
locator: Section 5.1, Eq 37; Section 8.1
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. $F$
  is that of Eq 46, in nats, and [not the standard variational free energy](claim:lu2025/f-is-standard-vfe).
falsifier: Regions in equilibrium whose cross-entropy differs from their entropy.
depends_on: [lu2025/boltzmann-entropy, lu2025/f-decomposition]
check: checks/lu2025/thermodynamics.py::f_in_local_equilibrium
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
  F − S/N:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  This is true by definition. Local equilibrium means that each region follows its Boltzmann law, and the
  cross-entropy of a law with itself is its entropy.
covers: [eq37]
tags: [thermodynamics, free-energy, by-definition]
amendments:
  - date: 2027-01-02
    reason: Marked as true by definition. It is now proved, where it was sampled.
