title: The automaton settles into a Gibbs law
statement: >-
  The final distribution of Tsetlin's automaton over its $2n$ states is $w_i = e^{-\varepsilon_i/T}/Z$, where $T$ is
  the temperature, $Z$ normalises it and, for $i = 1, \dots, n$, the energies are
  $$\frac{\varepsilon_i}{T} = (i-1)\ln\frac{q_1}{p_1},$$
  $$\frac{\varepsilon_{n+i}}{T} = (n-1)\ln\frac{q_1}{p_1} + \ln\frac{p_2}{p_1} + (i-1)\ln\frac{p_2}{q_2}.$$
  Here $p_a$ is the probability that action $a$ is penalised, and $q_a = 1 - p_a$.
class: MODELED
source: shmukler1968
locator: Eq 2 and Eq 5, with the index ranges corrected
covers: [eq2, eq5]
scope: >-
  [The automaton](claim:shmukler1968/nearest-neighbour-chain) with any depth $n \ge 1$ and $0 < p_a < 1$. Both
  expressions are the note's. Only the ranges of $i$ differ from
  [those printed](claim:shmukler1968/automaton-gibbs-as-printed).
falsifier: One choice of $n$, $p_1$ and $p_2$ for which the solution of $wP = w$ is not this law.
depends_on: [shmukler1968/nearest-neighbour-chain]
check: checks/shmukler1968/spectrum.py::gibbs_law
over:
  n: [1, 2, 3, 4, 5, 8]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
predicts:
  Gibbs law over the solved law:
    equals: 1
    tolerance: 1e-12
    why: The levels reach some hundreds, and rounding one moves its weight by that many times 2e-16.
proof: required
notes: >-
  For $n = 3$, $p_1 = 1/5$ and $p_2 = 3/5$ the law is $(432, 108, 27, 9, 6, 4)/586$ and $Z = 293/216$. The chain is
  solved by an elimination that does not assume detailed balance.
tags: [automata, thermodynamics, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
