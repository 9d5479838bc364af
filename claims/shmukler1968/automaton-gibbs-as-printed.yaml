title: The energy levels, with their index ranges as printed
statement: >-
  At temperature $T$, the energy levels $\varepsilon_i$ of the $2n$ states of Tsetlin's automaton are
  $$\frac{\varepsilon_i}{T} = (i-1)\ln\frac{q_1}{p_1}$$
  for $1 < i < n$, and
  $$\frac{\varepsilon_{n+i}}{T} = (n-1)\ln\frac{q_1}{p_1} + \ln\frac{p_2}{p_1} + (i-1)\ln\frac{p_2}{q_2}$$
  for $n < i < 2n$. Here $p_a$ is the probability that action $a$ is penalised, and $q_a = 1 - p_a$.
class: MODELED
source: shmukler1968
locator: Eq 5, as it stands in the translation
covers: [eq5]
scope: >-
  [The automaton](claim:shmukler1968/nearest-neighbour-chain) with $2n$ states and $0 < p_a < 1$. Only the ranges
  of $i$ are in question.
falsifier: A state that gets no level, or levels whose Gibbs law is not the stationary law.
depends_on: [shmukler1968/nearest-neighbour-chain]
check: checks/shmukler1968/spectrum.py::printed_ranges
expect: refuted
erratum: misprint
corrected_by: shmukler1968/automaton-gibbs
reason: >-
  The expressions are right and only their ranges are wrong. For $n = 3$ the printed ranges give a level to state 2
  and to states 7 and 8, which do not exist, and none to the other five. Including the ends and taking $i$ as
  the number of the state does not mend it: at $p_1 = 1/5$ and $p_2 = 3/5$ that gives $w_1 = 11664/15461$, where the
  chain has $216/293$. With $i = 1, \dots, n$ on both lines the formula is exact, and the second range was evidently
  meant for the subscript $n + i$. We have not seen the Russian original, so the slip may be the translation's.
over:
  n: [1, 2, 3]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
predicts:
  states without a level, read literally: {equals: 0, units: states, why: Each of the 2n states needs an energy.}
  error in the law, read leniently: {equals: 0, tolerance: 1e-12, why: The slack is for rounding.}
tags: [automata, thermodynamics, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is the smallest and is confirmed exactly.
