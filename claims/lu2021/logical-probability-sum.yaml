title: Logical probabilities can add up to more than 1
statement: >-
  The logical probability $T(y)$ of a label is its mean truth value. Unlike the probabilities of choosing the
  labels, these need not add up to 1. They generally add up to more, as they do for the paper's four age
  labels, two of which already add up to 1.
class: MODELED
source: lu2021
locator: Section 3.1, after Eq 18
scope: >-
  The paper's own case: a complementary pair, and further labels that are not all wholly false.
falsifier: Such labels whose total is 1 or less.
check: checks/lu2021/truth.py::total_with_complements
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(truth[:, 1:]) > 0
predicts:
  total:
    above: 1
    why: The pair gives 1, and any further label adds to it.
proof: required
notes: >-
  This is true by definition, since a label and its negation have truth values that add up to 1. The paper
  gives an example and no general condition. It is enough that $\sum_y T(y|x) \ge 1$ for every instance.
  Without some such condition [the total can fall below
  1](claim:lu2021/logical-probability-sum-unconditional).
covers: [eq18]
tags: [truth-functions, by-definition]
amendments:
  - date: 2027-01-02
    reason: >-
      Marked as true by definition. It is now proved for such labels at the listed sizes, which makes the stand-in age labels
      needless.
