title: In local equilibrium, entropy is its ceiling less a semantic information
statement: >-
  Let region $y_j$ hold the share $P(y_j)$ of $N$ particles, have $G_j$ states, and be in equilibrium at the
  temperature $T_j$. With $e^{-e/kT_j}$ as its truth function over the energies $e$, the entropy $S$ satisfies
  $$\frac{S}{kN} = \sum_j P(y_j) \ln G_j - I(X;Y_\theta).$$
class: MODELED
source: lu2021
locator: Section 4.6, Eq 47
scope: >-
  The logical probabilities are taken under the share of states on each level, which is the same in every
  region. They are not taken under the actual distribution of energies.
falsifier: Regions in equilibrium whose entropies add up to something else.
depends_on: [lu2021/boltzmann-entropy, lu2021/boltzmann-semantic-bayes]
check: checks/lu2021/physics.py::regional_entropy
over:
  levels: [2, 5, 8]
  regions: [2, 3, 5]
  shares: {kind: distribution, shape: regions}
  temperatures: {at_least: 0.1, at_most: 10, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 32, shape: levels}
  volumes: {kind: integer, at_least: 1, at_most: 4, shape: regions}
where:
  - levels + 1 <= 2 * regions <= levels + 2
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
notes: The paper derives this in Appendix A, which our copy lacks. We took the prior from Eq 46.
covers: [eq47]
tags: [thermodynamics, boltzmann, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is searched on all of it, and
      proved for the two smaller sizes.
