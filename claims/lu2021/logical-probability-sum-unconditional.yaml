title: Logical probabilities add up to at least 1
statement: >-
  The logical probabilities $T(y)$ of the labels add up to at least 1, which is why
  $H(Y_\theta) = -\sum_y P(y) \log T(y)$ is called a generalised entropy.
class: MODELED
source: lu2021
locator: Section 3.2, after Eq 28
scope: >-
  Labels that cover every instance, in that $\sum_y T(y|x) \ge 1$. Learned truth functions do so when each is
  scaled to peak at 1.
falsifier: Such labels with a total below 1.
check: checks/lu2021/truth.py::total_when_learned
predicts:
  total:
    at_least: 1
    tolerance: 1e-14
    why: Rounding in a short sum and a division of numbers no larger than 1.
  total when Y = X:
    at_least: 1
    tolerance: 1e-14
    why: Rounding in a short sum and a division of numbers no larger than 1.
expect: ambiguous
reason: >-
  Section 3.1 says "generally", and its example has labels that cover every instance. For such labels the
  inequality holds. Section 3.2 repeats it without the hedge. Read as a law for every truth table, as in the
  control, it fails for the paper's own Eq 23: when $Y = X$ and $P(x) = (0.9, 0.1)$ the total is 0.2. The
  inequality only explains a name, and no formula rests on it.
covers: [eq27]
tags: [truth-functions]
