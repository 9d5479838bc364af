title: The slow example takes 350 iterations of EM and 240 of E3M
statement: >-
  On the [slowly converging mixture](claim:lu2025/slow-example), EM converges in 350 iterations and E3M in
  240.
class: MODELED
source: lu2025
locator: Section 7.1.3
scope: >-
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample. We
  stop at the accuracy that EM has after 350 iterations, so only the count for E3M is tested.
falsifier: Other counts under the author's own stopping rule, sample and grid.
depends_on: [lu2025/enm-update]
check: checks/lu2025/mixtures.py::iteration_counts
predicts:
  iterations:
    equals: 240
    tolerance: 8
    post_hoc: true
    why: >-
      Both published counts look rounded to tens. That allows 5 on the 240, and carries over 5 × 240/350 from
      the 350, or 8 whole iterations. The rounding is our assumption, made with our own count known.
expect: illustrated
reason: >-
  The paper gives no stopping rule, sample size or grid, so the counts cannot be reproduced exactly. If they
  are rounded to tens, they are consistent with each other: E3M needs 234 iterations to match what EM reaches
  in 350.
covers: [sec7.1.3]
tags: [mixtures]
amendments:
  - date: 2027-01-02
    reason: The tolerance was chosen with our own count known, and is marked as such.
