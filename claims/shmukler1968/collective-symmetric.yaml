title: The collective's transition matrix is symmetric
statement: >-
  In the collective, a step from microstate $\alpha$ to microstate $\beta$ is just as probable as the step back:
  $A_{\alpha\beta} = A_{\beta\alpha}$. The matrix $A$ is therefore doubly stochastic.
class: MODELED
source: shmukler1968
locator: Paragraph on the symmetry of the matrix A
covers: [microstates, eq6]
scope: >-
  [The interaction rules](claim:shmukler1968/collective-conserves-energy) with $N \ge 2$ automata, including the
  branch in which a pair with one member on level 0 stays as it is. The check enumerates every microstate for
  $N \le 5$ and $1 \le K \le 5$.
falsifier: Two microstates for which the step one way is likelier than the step back.
depends_on: [shmukler1968/collective-conserves-energy]
check: checks/shmukler1968/collective.py::symmetry
over:
  N: [2, 3, 4, 5]
  K: [1, 2, 3, 4, 5]
predicts:
  entries unlike their transpose: {equals: 0, why: The entries are exact fractions.}
  column sum minus 1: {equals: 0, why: 'Each column equals a row, exactly.'}
proof: required
notes: >-
  The note calls this symmetry microscopic reversibility, and offers "molecular chaos" as another name. That term
  usually means that the two partners are independent, which is a different property and is false at finite size:
  with $N = 3$ and a total of $K = 4$, two levels have the stationary covariance $-7/9$. The argument needs only the
  symmetry.
tags: [automata, collective, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly.
