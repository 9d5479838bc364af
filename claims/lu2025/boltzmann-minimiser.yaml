title: A Boltzmann distribution minimises the coding free energy
statement: >-
  For costs $E_j$ of coding the data with the label $y_j$, the free energy $\sum_j r_j E_j - H(r)$ is least at
  the distribution $r_j \propto \exp(-E_j)$. With $E_j = -\sum_i P(x_i|y_j) \log P(x_i, y_j|\theta)$, and the
  distribution of labels as $r$, this free energy is [the paper's $F$](claim:lu2025/f-decomposition).
class: MODELED
source: lu2025
locator: Section 6.1, Eqs 43 and 44
scope: The costs are finite, in nats, and held fixed while $r$ varies.
falsifier: A distribution with a lower free energy.
depends_on: [lu2025/f-decomposition]
check: checks/lu2025/free_energy.py::boltzmann_minimum
over:
  labels: [2, 3, 5]
  costs: {shape: labels, at_least: 0, at_most: 100}
  rival: {kind: distribution, shape: labels}
predicts:
  rival − minimum:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  The paper identifies $r$ with the weights $P(y)$, but the minimiser is not in general the true weights. For
  the source $(1/2, 1/2)$ with the likelihoods $(0.9, 0.1)$ and $(0.3, 0.7)$, the true weights are $(1/3,
  2/3)$, and Eq 44 then returns $(0.400, 0.600)$.
cites: [hinton1993]
covers: [eq43, eq44]
tags: [free-energy, variational-bayes, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. That
      its value at the marginal is $F$ is proved with the other forms of $F$.
