title: Free energy and mean penalty have different minimisers
statement: >-
  What the automaton minimises is not its payoff. Let its two actions, with $n$ states each, be penalised with
  probabilities $p_1 < p_2$. The mean penalty $M$ is then least when the states of action 2 have no probability,
  $\sum_{i=n+1}^{2n} w_i = 0$, whereas the free energy is least at the Gibbs law.
class: MODELED
source: shmukler1968
locator: Second paragraph, and the unnumbered formula after Eq 5
covers: [payoff, introduction]
scope: Finite depth $n$, and $0 < p_1 < p_2 < 1$. The translation's "payoff" is a cost, to be made small.
falsifier: >-
  A Gibbs law with the least mean penalty $p_1$, or a law confined to action 1 with the least free energy.
depends_on: [shmukler1968/automaton-gibbs, shmukler1968/free-energy-minimum]
check: checks/shmukler1968/free_energy.py::two_optima
over:
  n: [1, 2, 3, 4, 5]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
where: p1 < p2
predicts:
  excess penalty on action 1 alone:
    equals: 0
    tolerance: 1e-15
    units: penalties per step
    why: Such a law attains the least penalty of any state, up to rounding.
  excess penalty at the Gibbs law: {above: 0, units: penalties per step, why: The Gibbs law always gives the worse action some weight.}
  excess free energy on action 1 alone: {above: 0, units: nats, why: Even the best law confined to action 1 must exceed the minimum.}
proof: required
notes: >-
  For $n = 3$, $p_1 = 1/5$ and $p_2 = 3/5$ the Gibbs law has $M = 312/1465 \approx 0.213$, between the optimum of
  $0.2$ and the $0.4$ of chance. The note calls the minimiser of $M$ a step function. Any law on the first $n$ states
  will do.
tags: [automata, free-energy, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. The margins for
      rounding are gone, since the strict bounds are decided exactly.
