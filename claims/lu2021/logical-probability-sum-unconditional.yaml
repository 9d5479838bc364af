title: Logical probabilities add up to at least 1
statement: >-
  The logical probabilities $T(y)$ of the labels add up to at least 1, which is why
  $H(Y_\theta) = -\sum_y P(y) \log T(y)$ is called a generalised entropy.
class: MODELED
source: lu2021
locator: Section 3.2, after Eq 28
scope: >-
  Truth functions learned by the paper's Eq 23, which scales all labels by one maximum. The joint distribution
  is proportional to `weights`.
falsifier: Such truth functions with a total below 1.
check: checks/lu2021/truth.py::total_when_learned
variant: one scale for all labels, as in Eq 23
over:
  instances: [2]
  labels: [2]
  weights: {above: 0, shape: [instances, labels]}
predicts:
  total:
    at_least: 1
    tolerance: 1e-14
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: overstated
corrected_by: lu2021/logical-probability-sum
reason: >-
  Section 3.1 says "generally", and Section 3.2 repeats the inequality without the hedge. It fails for the
  paper's own Eq 23: when $Y = X$ and $P(x) = (0.9, 0.1)$ the total is 0.2. It holds if each label is scaled
  to peak at 1, as in the author's earlier work, but Eq 20 expressly replaces that scaling. The inequality
  only explains a name, and no formula rests on it.
covers: [eq27]
tags: [truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      Now refuted, where it was ambiguous, because the reading on which it passed scales each label apart,
      which the paper gives up in Eq 20.
