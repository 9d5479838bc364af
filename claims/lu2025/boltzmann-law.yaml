title: At a given energy, the Boltzmann law has the most entropy
statement: >-
  Let level $i$ have the energy $e_i$ and $g_i$ states. Under a constraint on the mean energy, the equilibrium
  distribution of independent molecules, which has the greatest [entropy](claim:lu2025/boltzmann-entropy), is
  $p_i \propto g_i \exp(-e_i/kT)$.
class: MODELED
source: lu2025
locator: Section 5.1, Eqs 31 and 33
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. A
  rival may have any energy, and is charged for the excess at the rate $1/T$. One with the same energy is
  charged nothing.
falsifier: A distribution with the same energy and more entropy.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::boltzmann_law
over:
  levels: [3, 5, 8]
  rival: {kind: distribution, shape: levels}
  temperature: {at_least: 0.3, at_most: 3}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 6, shape: levels}
predicts:
  lead in entropy, plus the rival's extra energy over T:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
cites: [jaynes1957]
covers: [eq31, eq33]
tags: [thermodynamics, boltzmann, maximum-entropy]
