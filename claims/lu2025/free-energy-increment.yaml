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
  region's free energy is taken at its own temperature. The check allows any $T_0$ and adds the change in
  internal energy, so that constant energy is a special case.
falsifier: >-
  A system for which this differs from the change in $-kT \ln Z$, summed over molecules, with $Z$ the
  partition function.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::free_energy_increment
over:
  levels: [3, 8]
  regions: [1, 4]
  shares: {kind: distribution, shape: regions}
  temperatures: {at_least: 0.3, at_most: 3, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 6, shape: levels}
  t0: {at_least: 0.3, at_most: 3}
where:
  - levels * regions != 8
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: energy per molecule, with k = 1
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
notes: >-
  The change can be negative. For levels of energy 0, 1 and 2 with 1, 2 and 3 states, and two equal regions at
  $kT = 0.5$ and $kT = 2$, it is −0.654 per molecule.
covers: [eq38, eq39]
tags: [thermodynamics, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is searched on all of it, and
      proved for 3 levels. The check allows any $T_0$ and adds the change in energy, which is 0 in the case
      claimed.
