title: The change of Helmholtz free energy at constant energy
statement: >-
  Let $N$ molecules pass, at constant internal energy, from one temperature $T_0$ to regions with the shares
  $P(y_j)$ and temperatures $T_j$. The Helmholtz free energy $F'' = U - TS$ changes by $$\Delta F'' = T_0 S -
  \sum_j T_j S_j = kN \Big[ T_0 H(X|T_0) - \sum_j P(y_j)\,T_j\,H(X|y_j) \Big],$$ where $H$ is the entropy of
  one molecule's state.
class: MODELED
source: lu2025
locator: Section 5.2, Eqs 38 and 39 with the weights restored
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. Each
  region's free energy is taken at its own temperature.
falsifier: >-
  A system for which this differs from the change in $-kT \ln Z$, summed over molecules, with $Z$ the
  partition function.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::free_energy_increment
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: T₀ is found to the last digit, and the terms that cancel are below 20, so rounding stays under this.
  residual in the example:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: T₀ is found to the last digit, and the terms that cancel are below 20, so rounding stays under this.
notes: >-
  The change can be negative. For levels of energy 0, 1 and 2 with 1, 2 and 3 states, and two equal regions at
  $kT = 0.5$ and $kT = 2$, it is −0.654 per molecule.
covers: [eq38, eq39]
tags: [thermodynamics, free-energy]
