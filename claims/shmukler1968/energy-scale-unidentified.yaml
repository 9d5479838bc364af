title: The final law fixes Z and ε/T, but not ε and T apart
statement: >-
  From the automaton's final distribution $w_i = e^{-\varepsilon_i/T}/Z$ one can find the partition function $Z$
  and the ratios $\varepsilon_i/T$. The energies $\varepsilon_i$ and the temperature $T$ cannot be found separately.
class: MODELED
source: shmukler1968
locator: Paragraph between Eq 2 and Eq 3
covers: [eq2]
scope: >-
  Energy is measured from state 1, as in Eq 5, and then $Z = 1/w_1$. The note mentions the free choice of scale
  but not this choice of zero, on which $Z$ depends.
falsifier: A common factor on the energies and the temperature that changes $w$, or a case with $Z \ne 1/w_1$.
depends_on: [shmukler1968/automaton-gibbs]
check: checks/shmukler1968/spectrum.py::energy_scale
over:
  n: [1, 2, 3, 4, 5, 8]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
  factor: {above: 0}
predicts:
  change in the law:
    equals: 0
    tolerance: 1e-12
    why: The levels reach about 200, so rounding one moves its weight by some 200 × 2e-16, a few times over.
  Z times the weight of state 1: {equals: 1, tolerance: 1e-12, why: 'The same rounding, in the terms of Z.'}
proof: required
tags: [automata, thermodynamics, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
