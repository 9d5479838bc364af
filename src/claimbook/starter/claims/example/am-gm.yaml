# yaml-language-server: $schema=../../ledger/claim.schema.json
# A worked example. To remove it, delete this file, checks/example/am_gm.py and ledger/example.bib.
title: The arithmetic mean is never below the geometric mean
statement: >-
  For positive numbers $x_1, \dots, x_n$,
  $$\frac{x_1 + \dots + x_n}{n} \ge \sqrt[n]{x_1 \cdots x_n}.$$
class: MODELED
source: cauchy1821
locator: Note II
scope: Any finite list of positive numbers.
falsifier: One list whose arithmetic mean is the smaller.
check: checks/example/am_gm.py::mean_gap
predicts:
  gap:
    at_least: 0
    tolerance: 1e-12
    why: Each mean is below 10 and takes a few operations, so rounding stays under 1e-14.
