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
predicts:
  difference from uniform: {equals: 0, why: The chain is solved in exact fractions.}
  spectral gap:
    above: 1e-9
    why: >-
      The law is approached from every start exactly when the gap is positive. Rounding moves these eigenvalues by
      far less than the bound.
notes: >-
  Symmetry shows only that the uniform law is stationary. To converge, the chain must also be irreducible and
  aperiodic, which the note leaves unsaid. It is both: units can be moved one by one to any arrangement, and a
  microstate with an automaton on level 0 can repeat itself.
tags: [automata, collective, markov-chains, thermodynamics]
