title: The microstates are counted as in Bose–Einstein statistics
statement: >-
  The levels of $N$ automata can add up to $K$ in $\Omega = \binom{N+K-1}{N-1}$ ways. In
  $\Omega_k = \binom{N+K-k-2}{N-2}$ of these, a given automaton is on level $k$.
class: MODELED
source: shmukler1968
locator: Unnumbered formulas for Ω after Eq 9
covers: [counting]
scope: >-
  $N \ge 2$ and $0 \le k \le K$. The automata are told apart and the units are not. The note writes $C_n^m$ for
  $\binom{n}{m}$. The check enumerates every microstate for $N \le 6$ and $1 \le K \le 5$.
falsifier: An enumeration that finds another number.
cites: [landau1964]
check: checks/shmukler1968/marginal.py::microstate_counts
over:
  N: [2, 3, 4, 5, 6]
  K: [1, 2, 3, 4, 5]
predicts:
  error in Ω: {equals: 0, units: microstates, why: Both counts are integers.}
  error in Ω(k): {equals: 0, units: microstates, why: 'Both counts are integers, for every level k.'}
proof: required
tags: [collective, combinatorics]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly.
