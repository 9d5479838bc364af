title: Mutual information with the weights printed in Eq 7
statement: >-
  For instances $x_i$ and labels $y_j$, with the entropy $H$, $$\sum_j \sum_i P(x_i)\,P(x_i|y_j) \log
  \frac{P(x_i|y_j)}{P(x_i)} = H(X) - H(X|Y),$$ and the same weights give the semantic information when a
  likelihood replaces the posterior inside the logarithm.
class: MODELED
source: lu2025
locator: Section 3.2, Eq 7 and the first two lines of Eq 8
scope: >-
  The formula read literally. Equation 8 becomes Eq 7 when the likelihoods equal the posteriors, so one
  counterexample serves both.
falsifier: One joint distribution for which the two sides differ.
check: checks/lu2025/measures.py::mutual_information_sum
variant: weights as printed
predicts:
  residual in the example:
    equals: 0
    tolerance: 1e-14
    units: bits
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
expect: refuted
erratum: misprint
corrected_by: lu2025/mutual-information
reason: >-
  The weight is meant to be the joint probability, $P(y_j)\,P(x_i|y_j)$, as it is in Eqs 9 and 10. For the
  source $(0.8, 0.2)$ and a channel with the rows $(0.75, 0.25)$ and $(0, 1)$, the printed sum is 0.1185 bits
  and the mutual information is 0.3219. With the joint probability the identity is exact, and nothing later
  depends on the slip.
covers: [eq7, eq8]
tags: [information-theory]
