title: A Gaussian truth function gives a constant minus a squared error
statement: >-
  For the truth function $T(\theta_j|x) = \exp[-(x - x_j)^2/(2\sigma^2)]$, such as that of a GPS reading
  $x_j$, the information about the true position $x$ is $$\ln \frac{T(\theta_j|x)}{T(\theta_j)} = \ln
  \frac{1}{T(\theta_j)} - \frac{(x - x_j)^2}{2\sigma^2}.$$ Where a truth value is 1, only the first term is
  left, which is the measure of Carnap and Bar-Hillel.
class: MODELED
source: lu2025
locator: Section 3.2, Eq 12 with the bracket corrected, and the remark after it
scope: >-
  In nats. In bits the squared error gains a factor $\log_2 e$. The instances are consecutive integers about
  0.
falsifier: An instance at which the two sides differ.
depends_on: [lu2025/semantic-bayes]
check: checks/lu2025/measures.py::gaussian_information
over:
  instances: [2, 7, 21]
  source: {kind: distribution, shape: instances}
  centre: {at_least: -10, at_most: 10}
  width: {at_least: 1, at_most: 10}
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
cites: [carnap-bar-hillel]
covers: [eq12]
tags: [truth-functions, gaussian, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is searched on all of it, and
      proved for 2 and 7 instances. The remark on truth values of 1 is the case $x = x_j$, and has no
      measurement of its own. The crisp sets that were sampled for it fall under lu2021/g-measure, for up to 8
      instances.
