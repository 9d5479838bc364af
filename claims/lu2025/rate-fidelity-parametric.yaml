title: The parametric solution of R(G)
statement: >-
  $R(G)$ is the least Shannon information of a channel with semantic information $G$. With $m_{ij} =
  P(x_i|\theta_j)/P(x_i)$ and the optimal weights $P(y)$ for the parameter $s$, $$R(s) = s\,G(s) - \sum_i
  P(x_i) \log Z_i, \qquad Z_i = \sum_k P(y_k)\, m_{ik}^s.$$
class: MODELED
source: lu2025
locator: Section 3.3, Eq 18 with the index corrected
scope: >-
  Positive source and likelihoods, once the iteration has converged. $Z_i$ is built from the ratios $m$, and
  differs from the $Z_i$ of Eq 19. An optimum is given by its joint distribution, proportional to `joint`, and
  its normalisers `z`, from which Eq 16 gives back $m$. Unused labels are left out.
falsifier: An optimal channel whose mutual information differs from the formula.
depends_on: [lu2025/mid-iteration]
check: checks/lu2025/rate_fidelity.py::parametric_solution
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {above: 0, shape: [instances, labels]}
  z: {above: 0, shape: instances}
  s: {at_least: -3, at_most: 5}
where:
  - instances == 2 * labels - 2
  - s ** 2 > 0
predicts:
  Eq 18 − I(X;Y):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq18]
tags: [rate-distortion, semantic-information]
replicates: [lu2021/rate-verisimilitude-function]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to the 2021 paper, which gives the same solution under the name rate-verisimilitude function. The
      two papers have one author, so this is no independent confirmation.
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
