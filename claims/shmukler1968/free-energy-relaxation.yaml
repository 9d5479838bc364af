title: As the automaton learns, its free energy reaches the minimum
statement: >-
  As the distribution over the automaton's states approaches its final form, the free energy $F = E - TS$ comes to
  its minimum, as it does in a physical system that relaxes to equilibrium.
class: MODELED
source: shmukler1968
locator: Second paragraph, and the text before Eq 2 and Eq 3
covers: [eq3, eq4]
scope: >-
  A fixed environment, with both probabilities of a penalty strictly between 0 and 1. The claim is about the
  distribution of the state, and not about any single run.
falsifier: A starting distribution from which $F/T$ does not tend to its least value, $-\ln Z$.
depends_on: [shmukler1968/nearest-neighbour-chain, shmukler1968/free-energy-minimum]
cites: [landau1964]
check: checks/shmukler1968/free_energy.py::relaxation
over:
  n: [1, 2, 3, 4]
  p1: {at_least: 0.1, at_most: 0.9}
  p2: {at_least: 0.1, at_most: 0.9}
predicts:
  final excess, from each start:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: >-
      The slowest of these chains relaxes in about 5,000 steps, so after a million only the rounding of Eq 4 is
      left.
given:
  relaxation times that have passed: {at_least: 40, why: 'What is left of the start, about exp(−40), must be below rounding.'}
notes: >-
  The check starts from each single state. $F$ is convex, so no mixture of starts can end higher. It is also true
  that $F$ never rises from one step to the next, because a step of a Markov chain cannot increase the divergence
  from its stationary law. The note does not claim that.
tags: [automata, thermodynamics, free-energy, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record and is searched, where it was sampled. That the run is long enough is
      now a condition.
