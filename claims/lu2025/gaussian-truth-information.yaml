title: A Gaussian truth function gives a constant minus a squared error
statement: >-
  For the truth function $T(\theta_j|x) = \exp[-(x - x_j)^2/(2\sigma^2)]$, such as that of a GPS reading
  $x_j$, the information about the true position $x$ is $$\ln \frac{T(\theta_j|x)}{T(\theta_j)} = \ln
  \frac{1}{T(\theta_j)} - \frac{(x - x_j)^2}{2\sigma^2}.$$ Where a truth value is 1, only the first term is
  left, which is the measure of Carnap and Bar-Hillel.
class: MODELED
source: lu2025
locator: Section 3.2, Eq 12 with the bracket corrected, and the remark after it
scope: In nats. In bits the squared error gains a factor $\log_2 e$.
falsifier: An instance at which the two sides differ.
depends_on: [lu2025/semantic-bayes]
check: checks/lu2025/measures.py::gaussian_information
predicts:
  residual, Gaussian truth functions:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The squared error reaches 200, where one rounding is 3e-14.
  residual, crisp sets:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
cites: [carnap-bar-hillel]
covers: [eq12]
tags: [truth-functions, gaussian, semantic-information]
