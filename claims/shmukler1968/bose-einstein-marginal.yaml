title: The exact law of one automaton in the collective
statement: >-
  In a collective of $N$ automata whose levels add up to $K$, the final probability that a given one is on level $k$
  is the share of the microstates that put it there:
  $$w_k = \frac{\Omega_k}{\Omega} = \binom{N+K-k-2}{N-2} \Big/ \binom{N+K-1}{N-1}.$$
  Its mean level is $K/N$.
class: MODELED
source: shmukler1968
locator: Unnumbered formula for the ratio of the counts, with the denominator corrected
covers: [counting]
scope: >-
  [The interaction rules](claim:shmukler1968/collective-conserves-energy) with $N \ge 2$ and $0 \le k \le K$. The
  denominator is the note's own $\Omega$, in place of
  [the one printed](claim:shmukler1968/bose-einstein-marginal-as-printed) in this formula. The check enumerates
  every microstate for $N \le 4$ and $1 \le K \le 5$.
falsifier: A collective whose solved chain gives one automaton another law.
depends_on: [shmukler1968/microcanonical-uniform, shmukler1968/microstate-counts]
check: checks/shmukler1968/marginal.py::finite_marginal
over:
  N: [2, 3, 4]
  K: [1, 2, 3, 4, 5]
predicts:
  difference from the solved chain: {equals: 0, why: Both routes are in exact fractions.}
  total probability: {equals: 1, why: 'The levels 0 to K are all there are, and the sum is exact.'}
  mean level minus K/N: {equals: 0, why: 'The automata are alike, so each holds an equal share of K on average.'}
proof: required
notes: For $N = 3$ and $K = 2$ the law is $(1/2, 1/3, 1/6)$.
tags: [automata, collective, combinatorics]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly.
