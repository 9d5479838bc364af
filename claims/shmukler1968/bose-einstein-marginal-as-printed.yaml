title: The law of one automaton, with its denominator as printed
statement: >-
  In a collective of $N$ automata whose levels add up to $K$, the final probability that a given one is on level $k$
  is
  $$w_k = \binom{N+K-k-2}{N-2} \Big/ \binom{N+K}{N-1}.$$
class: MODELED
source: shmukler1968
locator: Unnumbered formula for the ratio of the counts, as it stands in the translation
covers: [counting]
scope: >-
  [The interaction rules](claim:shmukler1968/collective-conserves-energy) with $N \ge 2$ and $0 \le k \le K$.
falsifier: Probabilities that do not add up to 1, or that differ from those of the solved chain.
depends_on: [shmukler1968/microcanonical-uniform, shmukler1968/microstate-counts]
check: checks/shmukler1968/marginal.py::finite_marginal
variant: denominator as printed
expect: refuted
erratum: misprint
corrected_by: shmukler1968/bose-einstein-marginal
reason: >-
  The denominator has lost a $-1$. It should be $\binom{N+K-1}{N-1}$, as the note itself has it a few lines earlier.
  Two automata that share one unit are each on level 0 or 1 with probability $1/2$, and the printed formula gives
  $1/3$ for both. In general its values add up to $(K+1)/(N+K)$, so the shortfall remains in a large collective.
  The argument and its conclusion, Eq 9, stand. We have not seen the Russian original, so the slip may be the
  translation's.
over:
  N: [2, 3, 4]
  K: [1, 2, 3, 4, 5]
predicts:
  difference from the solved chain: {equals: 0, why: Both routes are in exact fractions.}
  total probability: {equals: 1, why: 'The levels 0 to K are all there are, and the sum is exact.'}
tags: [automata, collective, combinatorics]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, so that the counterexample is the smallest and is confirmed exactly.
