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
  energy and volume are fixed. Free energy is taken at $T_0$, as in Eq 38, and exergy is computed from each
  region's equilibrium entropy.
falsifier: Unequal gains in local equilibrium, or a gain in exergy that is not the smaller one outside it.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::exergy_and_free_energy
predicts:
  ΔF″ − ΔExergy out of local equilibrium:
    above: 1e-12
    units: energy per molecule, with k = 1
    why: The inequality is strict, and a smaller margin could be rounding.
  ΔF″ − ΔExergy in local equilibrium:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: T₀ is found to the last digit, and the terms that cancel are below 20, so rounding stays under this.
expect: ambiguous
reason: >-
  The text does not settle which temperature and which entropy are meant. Both relations hold if free energy
  is taken at $T_0$ and exergy uses the regions' equilibrium entropies, a reading that the pairing of exergy
  with semantic information suggests. Both fail if each region's free energy is taken at its own temperature,
  as in Eq 39, and exergy uses the actual entropy: that is the first control. In the second, with $T_0$ and
  the actual entropy, the gains are always equal, so Eq 42 holds and the strict Eq 41 does not.
covers: [eq40, eq41, eq42]
tags: [thermodynamics, free-energy]
