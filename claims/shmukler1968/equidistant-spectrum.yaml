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
predicts:
  spread of the ratios under the condition:
    equals: 0
    why: Equal gaps are equal ratios of neighbouring weights, and these are exact fractions.
  spread of the gaps in floats:
    equals: 0
    tolerance: 1e-13
    why: The elimination never subtracts, so a gap of up to 14 carries only a few roundings of up to 2e-15.
notes: >-
  The note equates the gaps within the two actions. The gap between the actions, $\ln(p_2/p_1)$, then agrees with
  them too, and the automaton is a biased walk between two walls. The condition is also necessary: the spread is
  positive in every other case tried.
tags: [automata, thermodynamics]
