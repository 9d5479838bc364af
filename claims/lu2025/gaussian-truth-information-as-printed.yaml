title: The Gaussian information with the bracket printed in Eq 12
statement: >-
  For a Gaussian truth function with centre $x_j$ and width $\sigma$, and logical probability $T(\theta_j)$,
  $$\log \frac{T(\theta_j|x)}{T(\theta_j)} = \log \left[ \frac{1}{T(\theta_j)} - \frac{(x - x_j)^2}{2\sigma^2}
  \right].$$
class: MODELED
source: lu2025
locator: Section 3.2, Eq 12
scope: >-
  The formula read literally, where its right side is defined. $T$ is the logical probability, and $d$ the
  distance $x - x_j$.
falsifier: An instance at which the two sides differ.
formula: log(exp(-d ** 2 / (2 * sigma ** 2)) / T) == log(1 / T - d ** 2 / (2 * sigma ** 2))
over:
  T: {above: 0, below: 1}
  d: {at_least: 0}
  sigma: {above: 0}
where:
  - 1 / T > d ** 2 / (2 * sigma ** 2)
expect: refuted
erratum: misprint
corrected_by: lu2025/gaussian-truth-information
reason: >-
  The bracket should close before the squared error, as the left side makes plain. Far from the centre the
  printed logarithm even has a negative argument. Nothing later uses the printed form.
covers: [eq12]
tags: [truth-functions, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The printed equation is now the record's own formula, so that its counterexample is confirmed exactly.
