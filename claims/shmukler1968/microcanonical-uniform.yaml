title: In the end, all microstates of the collective are equally likely
statement: >-
  The final distribution of the collective is microcanonical: it gives the same probability to every microstate
  $(k_1, \dots, k_N)$ whose levels add up to the conserved total $K$.
class: MODELED
source: shmukler1968
locator: Paragraph on the symmetry of the matrix A, last two sentences
covers: [microstates]
scope: >-
  [The interaction rules](claim:shmukler1968/collective-conserves-energy) with $N \ge 2$ automata, from any start.
  The check enumerates every microstate for $N \le 4$ and $1 \le K \le 5$.
falsifier: A stationary law that is not uniform, or a second eigenvalue of modulus 1.
depends_on: [shmukler1968/collective-symmetric]
check: checks/shmukler1968/collective.py::equilibrium
over:
  N: [2, 3, 4]
  K: [1, 2, 3, 4, 5]
predicts:
  difference from uniform: {equals: 0, why: The chain is solved in exact fractions.}
  pairs of microstates that stay unlinked:
    equals: 0
    why: If a power of the matrix is positive, every other eigenvalue has modulus below 1, by Perron and Frobenius.
proof: required
notes: >-
  Symmetry shows only that the uniform law is stationary. To converge, the chain must also be irreducible and
  aperiodic, which the note leaves unsaid. It is both: units can be moved one by one to any arrangement, and a
  microstate with an automaton on level 0 can repeat itself.
tags: [automata, collective, markov-chains, thermodynamics]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly. An exact test of convergence
      replaces the eigenvalues.
