title: Fuzzy entropy is a mean distortion
statement: >-
  Define the distortion of a label from its truth function by $d(x,y) = -\log T(y|x)$. Then the fuzzy entropy
  $H(Y_\theta|X) = -\sum_{x,y} P(x) P(y|x) \log T(y|x)$ is the mean distortion, and a bound on one is a bound
  on the other.
class: MODELED
source: lu2021
locator: Section 4.2, Eq 32; Section 4.3, Eq 33, with its weight corrected
scope: A truth value of 0 is an infinite distortion, which counts for nothing if the pair never occurs.
falsifier: A channel and truth table for which the two means differ.
check: checks/lu2021/g_measure.py::mean_distortion
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
notes: >-
  This follows at once from the definition, so the check shows only that the definitions fit together, zeros
  included.
covers: [eq32, eq33]
tags: [rate-distortion, truth-functions]
