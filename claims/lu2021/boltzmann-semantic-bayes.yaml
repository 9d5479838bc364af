title: The Boltzmann law is a semantic Bayes update
statement: >-
  Let the energy level $e_i$ have $G_i$ of the $G$ states. The Boltzmann law at the temperature $T$ is the
  semantic Bayes update of the prior $G_i/G$ by the truth function $e^{-e_i/kT}$.
class: MODELED
source: lu2021
locator: Section 4.6, Eqs 44 and 46
scope: The energies are not negative, so that the truth values do not exceed 1.
falsifier: A Boltzmann law that differs from the update.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/physics.py::boltzmann_as_bayes
over:
  levels: [2, 3, 5, 8]
  energies: {at_least: 0, at_most: 3, shape: levels}
  temperature: {at_least: 0.1, at_most: 10}
  g: {kind: integer, at_least: 1, at_most: 32, shape: levels}
predicts:
  distance from the semantic posterior:
    equals: 0
    tolerance: 1e-13
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq44, eq46]
tags: [thermodynamics, boltzmann, truth-functions]
