title: Fuzzy entropy is a mean distortion
statement: >-
  Define the distortion of a label from its truth function by $d(x,y) = -\log T(y|x)$. Then the fuzzy entropy
  $H(Y_\theta|X) = -\sum_{x,y} P(x) P(y|x) \log T(y|x)$ is the mean distortion, and a bound on one is a bound
  on the other.
class: MODELED
source: lu2021
locator: Section 4.2, Eq 32; Section 4.3, Eq 33, with its weight corrected
scope: >-
  A truth value of 0 is an infinite distortion, which counts for nothing if the pair never occurs. The joint
  distribution is proportional to `weights` times `truth`.
falsifier: A channel and truth table for which the two means differ.
check: checks/lu2021/g_measure.py::mean_distortion
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(weights * truth) > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: This is true by definition. The check shows only that the definitions fit together, zeros included.
covers: [eq32, eq33]
tags: [rate-distortion, truth-functions, by-definition]
amendments:
  - date: 2027-01-02
    reason: >-
      Marked as true by definition. It was sampled, and is now proved for positive entries, with zeros
      searched.
