title: The automaton steps between neighbouring states and settles to one law
statement: >-
  Tsetlin's automaton with linear tactics, $L_{2n,2}$, has two actions and $n$ states of memory for each. In a
  fixed random environment, and with its $2n$ states numbered along a line, it is a Markov chain that moves only
  to neighbouring states and that converges to a final distribution.
class: MODELED
source: shmukler1968
locator: Definition of the automaton, the paragraph before Eq 2, and the footnote
covers: [automaton]
scope: >-
  States $1, \dots, n$ play action 1 and the others action 2. Action $a$ draws a penalty with probability $p_a$,
  where $0 < p_a < 1$, and otherwise a reward. A penalty moves the automaton one state towards the other action,
  and a reward one state away from it. In the end states, $1$ and $2n$, a reward leaves it in place. The note
  takes these rules as known, and does not mention the loops at the ends.
falsifier: A transition that skips a state, or a second eigenvalue of modulus 1.
cites: [tsetlin1963]
check: checks/shmukler1968/chain.py::nearest_neighbours
given:
  row sum minus 1: {equals: 0, tolerance: 1e-15, why: 'The matrix must be stochastic, up to rounding.'}
over:
  n: [1, 2, 3, 4, 5]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
predicts:
  longest jump: {at_most: 1, units: states, why: Only neighbours are linked.}
  pairs of states that stay unlinked:
    equals: 0
    why: If a power of the matrix is positive, every other eigenvalue has modulus below 1, by Perron and Frobenius.
proof: required
notes: >-
  Convergence needs the loops: without them the chain alternates between odd and even states for ever.
tags: [automata, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. An exact test of
      convergence replaces the eigenvalues.
