title: The Gibbs law minimises the automaton's free energy
statement: >-
  The free energy $F = E - TS$, where $E$ is the mean energy, $T$ the temperature and $S$ the entropy, is a
  functional of the distribution $w$ over the automaton's states, whose energies are $\varepsilon_i$:
  $$\frac{F}{T} = \sum_i w_i \frac{\varepsilon_i}{T} + \sum_i w_i \ln w_i.$$
  It is least at the Gibbs law $w_i = e^{-\varepsilon_i/T}/Z$, where $Z$ normalises it.
class: MODELED
source: shmukler1968
locator: Eq 3, Eq 4, and the paragraph after Eq 5
covers: [eq3, eq4]
scope: >-
  Finitely many states, $T > 0$ and $0 \ln 0 = 0$. Eq 4 writes $w$ as a function of the energy. We sum over states,
  since two of them can share a level.
falsifier: A distribution whose free energy is below that of the Gibbs law.
depends_on: [shmukler1968/automaton-gibbs]
cites: [landau1964]
check: checks/shmukler1968/free_energy.py::minimum
over:
  states: [2, 4, 6, 10, 16]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
  law: {kind: distribution, shape: states}
predicts:
  excess at the Gibbs law:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: There F/T is −ln Z. Up to 16 terms are summed, with levels up to about 200, each rounded to 2e-16 of itself.
  excess at any law: {at_least: 0, tolerance: 1e-12, units: nats, why: 'No law lies lower, to the same rounding.'}
  excess minus divergence:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The excess is the divergence from the solved stationary law, to the same rounding.
proof: required
notes: >-
  The least value is $-\ln Z$, and the excess over it is the Kullback–Leibler divergence of $w$ from the Gibbs
  law, so the minimiser is unique. The same identity makes variational free energy
  [a bound on surprisal](claim:na02/free-energy-bounds-surprisal).
tags: [automata, thermodynamics, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
