title: Logical probabilities can add up to more than 1
statement: >-
  The logical probability $T(y)$ of a label is its mean truth value. Unlike the probabilities of choosing the
  labels, these need not add up to 1. They generally add up to more, as they do for the paper's four age
  labels, two of which already add up to 1.
class: MODELED
source: lu2021
locator: Section 3.1, after Eq 18
scope: Tested for the paper's own case, a set of labels that includes a complementary pair.
falsifier: >-
  Labels that include a complementary pair and have a total below 1, or age labels whose total is only 1.
check: checks/lu2021/truth.py::total_with_complements
predicts:
  total:
    at_least: 1
    tolerance: 1e-14
    why: Rounding in a short sum and a division of numbers no larger than 1.
  total for the age labels:
    above: 1.000000001
    why: More than 1, by more than rounding could give.
notes: >-
  The paper gives an example and no general condition. It is enough that $\sum_y T(y|x) \ge 1$ for every
  instance. Without some such condition [the total can fall below 1](claim:lu2021/logical-probability-sum-unconditional).
  The age labels are [our stand-ins](claim:lu2021/age-example-values).
covers: [eq18]
tags: [truth-functions]
