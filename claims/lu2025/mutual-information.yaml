title: Mutual information is a mean log-ratio and a difference of entropies
statement: >-
  For instances $X$ and labels $Y$, $$\sum_j P(y_j) \sum_i P(x_i|y_j) \log \frac{P(x_i|y_j)}{P(x_i)} = H(X) -
  H(X|Y).$$
class: MODELED
source: lu2025
locator: Eqs 1 and 7, with the weights corrected
scope: Finitely many instances and labels, with $0 \log 0 = 0$.
falsifier: A joint distribution for which the sum and the difference disagree.
check: checks/lu2025/measures.py::mutual_information_sum
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  residual in the example:
    equals: 0
    tolerance: 1e-14
    units: bits
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
notes: Equation 7 [prints other weights](claim:lu2025/mutual-information-as-printed).
covers: [eq1, eq7]
tags: [information-theory]
