title: A cross-entropy can rise while the divergence falls
statement: >-
  When a posterior $P(x|y_j)$ approaches a fixed likelihood $P(x|\theta_j)$, their divergence falls, but the
  cross-entropy $-\sum_i P(x_i|y_j) \log P(x_i|\theta_j)$ may rise. It goes from 1.32 to 1.72 bits as $(0,
  0.5, 0.5, 0)$ spreads out to $(0.1, 0.4, 0.4, 0.1)$. It also rises as a Gaussian widens towards a broader
  one with the same mean.
class: MODELED
source: lu2025
locator: Section 6.4, Eq 52 and Table 2
scope: >-
  The posterior of Table 2 moves along a straight line. The Gaussian widens from a deviation of 1 to that of
  its likelihood, 2.
falsifier: Values that do not round to the table's, or a cross-entropy that falls in these cases.
check: checks/lu2025/free_energy.py::cross_entropy_rises
table: ledger/printed/lu2025-table2.csv
predicts:
  largest change in the divergence:
    below: -1e-12
    units: bits
    why: A smaller change could be rounding.
  rise for the Gaussians:
    equals: 3/8
    tolerance: 1e-12
    units: nats
    why: >-
      The closed form is (2² − 1²)/(2 × 2²). On a grid this fine and wide, only the rounding of 401 terms is
      left.
covers: [eq52, table2]
tags: [information-theory]
amendments:
  - date: 2027-01-02
    reason: >-
      The two results of Table 2 are entered as a printed table, with the same digits and rounding. The steps
      along the path are no longer counted as cases.
