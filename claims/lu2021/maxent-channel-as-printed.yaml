title: The normaliser of Eq 17, as printed
statement: >-
  The maximum-entropy channel is normalised by $Z_i = \sum_k \exp \sum_j \alpha_k f_k(x_i, y_j)$, with the
  features summed outside the exponential and the labels inside. Here $f_k$ is a feature of the instance $x_i$
  and the label $y_j$, and $\alpha_k$ is its multiplier.
class: MODELED
source: lu2021
locator: Section 2.3, Eqs 16-17; Section 4.5, Eq 40
scope: >-
  Read literally. Eq 40 has the same exchange of indices, and the middle line of Eq 41 has the inner one.
falsifier: A row of the channel that does not add up to 1.
check: checks/lu2021/max_entropy.py::row_total
variant: indices as printed
over:
  count: [1, 2]
  labels: [2]
  features: {at_least: -5, at_most: 5, shape: [count, labels]}
  alphas: {at_least: 0, at_most: 3, shape: count}
predicts:
  total probability:
    equals: 1
    tolerance: 1e-14
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2021/maxent-channel
reason: >-
  The indices $j$ and $k$ have changed places. For two labels and one feature $f = (0, -1)$ with
  $\alpha = \ln 2$, the printed $Z$ is $1/2$ where $3/2$ is needed, and the row adds up to 3. Changing them
  back gives the usual softmax, which the rest of the paper uses.
notes: >-
  Eq 16 subtracts the feature terms, which leads to $-\alpha_k$ in the exponent where Eq 17 has $+\alpha_k$.
  That is only a convention for the sign of a free multiplier, and we do not count it against the paper.
covers: [eq17, eq16, eq40]
tags: [maximum-entropy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
