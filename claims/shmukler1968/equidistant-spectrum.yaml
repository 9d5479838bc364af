title: The levels are evenly spaced when p₁ + p₂ = 1
statement: >-
  The automaton's energy levels are evenly spaced when $\ln(q_1/p_1) = \ln(p_2/q_2)$, which is to say when
  $p_1 = 1 - p_2$. Here $p_a$ is the probability that action $a$ is penalised, and $q_a = 1 - p_a$.
class: MODELED
source: shmukler1968
locator: Sentence after Eq 5
covers: [eq5]
scope: >-
  Depth $n \ge 2$, since $n = 1$ has only one gap, and $0 < p_a < 1$. A gap is the signed difference between the
  levels of neighbouring states.
falsifier: An automaton with $p_1 + p_2 = 1$ and two unequal gaps.
depends_on: [shmukler1968/automaton-gibbs]
check: checks/shmukler1968/spectrum.py::equal_gaps
over:
  n: [2, 3, 4, 5, 8]
  p1: {above: 0, below: 1}
predicts:
  each gap less the first:
    equals: 0
    tolerance: 1e-13
    why: The elimination never subtracts, so a gap carries only a few roundings.
proof: required
notes: >-
  The note equates the gaps within the two actions. The gap between the actions, $\ln(p_2/p_1)$, then agrees with
  them too, and the automaton is a biased walk between two walls. The condition is also necessary, since it says that two of the gaps are equal.
tags: [automata, thermodynamics]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
