title: Learning is relaxation to thermal equilibrium
statement: >-
  A wide range of processes of learning and adaptation can be understood as a physical system, with its own energy
  levels, coming to equilibrium with a heat bath.
class: HYPOTHESIZED
source: shmukler1968
locator: Second paragraph
covers: [introduction]
falsifier: >-
  Once the range of processes is specified, a member of it whose stationary state carries a net current of
  probability, which a system in thermal equilibrium cannot.
reason: >-
  The note does not say which processes are meant, so there is nothing general to compute. Its two examples are
  checked: [one automaton](claim:shmukler1968/automaton-gibbs) and
  [a collective](claim:shmukler1968/geometric-limit).
notes: >-
  The Gibbs form alone excludes little, since any positive law $w$ has it with $\varepsilon_i/T = -\ln w_i$. Detailed
  balance is a real restriction, and some learners lack it. Change the automaton so that a reward sends it straight
  to the deepest state of its action. With $n = 3$, $p_1 = 1/5$ and $p_2 = 3/5$ it still beats chance, yet in its
  stationary state a flow of $27/875$ per step runs from state 3 to state 1, and none runs back. That marks a
  boundary of the thesis and does not refute it.
tags: [automata, thermodynamics, learning]
