title: With Gaussian truth functions, G is a penalised squared error
statement: >-
  If each truth function is $T(y|x) = \exp[-(x - \mu_y)^2/(2\sigma_y^2)]$, the semantic mutual information is
  $$I(X;Y_\theta) = H(Y_\theta) - \sum_{x,y} P(x,y) \frac{(x -
  \mu_y)^2}{2\sigma_y^2},$$ where $H(Y_\theta)$ is the mean of $-\ln
  T(y)$. It thus resembles regularised least squares, with $H(Y_\theta)$ as the regulariser.
class: MODELED
source: lu2021
locator: Section 3.2, Eq 29
scope: >-
  In nats only. The check tests the equation, and the resemblance is an analogy. The joint distribution is
  proportional to `weights`.
falsifier: A joint distribution for which the two sides differ.
depends_on: [lu2021/semantic-mutual-information]
check: checks/lu2021/g_measure.py::least_squares
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
  points: {at_least: 0, at_most: 1, shape: instances}
  centres: {at_least: 0, at_most: 1, shape: labels}
  widths: {at_least: 0.1, at_most: 1, shape: labels}
where:
  - instances == 2 * labels - 2
  - sum(weights) > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq29]
tags: [semantic-information, learning]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
