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
predicts:
  F − S/N:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 200 terms with logarithms below 20, so rounding stays under this.
expect: ambiguous
reason: >-
  The sentence is a summary and does not name the likelihoods. If they are matched to the regions, the
  cross-entropy is the entropy and the claim is true. If they are the Boltzmann laws of Section 5.1, as in the
  control, $F$ exceeds $S/(kN)$ by the regions' mean divergence from those laws. Sections 5.1 and 8.1 make the
  claim [for local equilibrium](claim:lu2025/vfe-is-entropy), where the two readings coincide.
covers: [sec9]
tags: [thermodynamics, free-energy]
