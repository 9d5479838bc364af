title: The Gaussian information with the bracket printed in Eq 12
statement: >-
  For a Gaussian truth function with centre $x_j$ and width $\sigma$, and logical probability $T(\theta_j)$,
  $$\log \frac{T(\theta_j|x)}{T(\theta_j)} = \log \left[ \frac{1}{T(\theta_j)} - \frac{(x - x_j)^2}{2\sigma^2}
  \right].$$
class: MODELED
source: lu2025
locator: Section 3.2, Eq 12
scope: The formula read literally.
falsifier: An instance at which the two sides differ, or the right side is undefined.
check: checks/lu2025/measures.py::gaussian_information_as_printed
predicts:
  right − left at x = 10:
    equals: 0
    tolerance: 1e-14
    units: nats
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
  points where the right side is undefined:
    equals: 0
    why: The left side is defined at all 101 points.
expect: refuted
erratum: misprint
corrected_by: lu2025/gaussian-truth-information
reason: >-
  The bracket should close before the squared error, as the left side makes plain. With a uniform source on
  the integers from −50 to 50, $x_j = 0$ and $\sigma = 5$, the two sides at $x = 10$ are 0.0867 and 1.801
  nats. Beyond $|x| = 20$ the printed logarithm has a negative argument. Nothing later uses the printed form.
covers: [eq12]
tags: [truth-functions, gaussian]
