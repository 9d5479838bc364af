title: Exergy falls short of free energy except in local equilibrium
statement: >-
  Exergy, the work that a system can give up to surroundings at the temperature $T_0$, is $(E - E_0) + p_0 (V
  - V_0) - T_0 (S - S_0)$, for energy $E$, volume $V$ and entropy $S$. The subscript 0 marks the state in
  balance with the surroundings, whose pressure is $p_0$. If each region keeps its volume and temperature, the
  gain in exergy is less than the gain $\Delta F''$ in Helmholtz free energy when the regions are out of
  equilibrium, and equal to it in local equilibrium.
class: MODELED
source: lu2025
locator: Section 5.2, Eqs 40–42
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. Total
  energy and volume are fixed. $\Delta F''$ is that of [Eq 39](claim:lu2025/free-energy-increment), with each
  region at its own temperature. We try two regions, and molecules with the energies 0 and 1, of which the
  share `excited` have the higher.
falsifier: Unequal gains in local equilibrium.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::exergy_and_free_energy
over:
  shares: {kind: distribution, above: 0, shape: 2}
  excited: {above: 0, below: 0.5, shape: 2}
predicts:
  ΔF″ − ΔExergy in local equilibrium:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: overstated
reason: >-
  At constant energy Eq 39 gives $\Delta F'' = T_0 S_0 - \sum_j T_j S_j$, and Eq 40 gives $T_0 (S_0 - \sum_j
  S_j)$ for the exergy. They differ by $\sum_j (T_0 - T_j) S_j$, which local equilibrium does not make 0, so
  Eq 42 fails. Where that sum is negative, the inequality of Eq 41 fails close by too. The gains are equal if
  every region's free energy is taken at $T_0$, as in the control, but then they are equal out of equilibrium
  as well.
covers: [eq40, eq41, eq42]
tags: [thermodynamics, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      Now refuted, and not ambiguous. It passed only with free energy taken at $T_0$ and exergy from
      equilibrium entropies, and Eqs 39 and 40 define both otherwise.
