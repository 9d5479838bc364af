title: Interactions in the collective conserve the total K
statement: >-
  Take $N$ automata, each on one of the levels $k = 0, 1, 2, \dots$ In each cycle one of the $\binom{N}{2}$ pairs is
  drawn, all being equally likely, and a fair coin picks which of the two passes one unit to the other. If that one
  is on level 0, nothing changes. This is a Markov chain on the microstates $(k_1, \dots, k_N)$. It conserves
  $K = \sum_i k_i$, and leads from any microstate to at most $2\binom{N}{2}$ of them.
class: MODELED
source: shmukler1968
locator: Interaction rules 1 and 2, Eq 6, and the paragraphs after it
covers: [eq6]
scope: >-
  $N \ge 2$. Eq 6 gives the rule case by case. We apply its first two lines when both levels are positive, and its
  lines for $(0, k)$ when $k \ge 1$, with their mirror image for $(k, 0)$. Its probabilities are conditional on the
  pair drawn. The check enumerates every microstate for $N \le 4$ and $1 \le K \le 5$.
falsifier: A transition that changes $K$, probabilities that do not add up to 1, or a microstate with more successors.
check: checks/shmukler1968/collective.py::conservation
over:
  N: [2, 3, 4]
  K: [1, 2, 3, 4, 5]
predicts:
  change in K: {equals: 0, why: What one automaton loses the other gains.}
  row sum minus 1: {equals: 0, why: 'The outcomes are exhaustive, in exact fractions.'}
  successors beyond 2 C(N, 2): {at_most: 0, units: microstates, why: Each pair has at most two outcomes.}
  entries unlike the model's matrix:
    equals: 0
    why: Eq 6, typed line by line, must give the same chain as the rule of giver and taker that the other checks use.
proof: required
tags: [automata, collective, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly.
