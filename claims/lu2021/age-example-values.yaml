title: For four age labels, R(Θ) is 0.845 bits and R(G) is 0.883
statement: >-
  For the labels Non-adult, Youth, Adult and Elder at $|s| = 1$, the rate-truth function $R(\Theta)$ is 0.845
  bits, with $P(y) = (0.3499, 0.0022, 0.6367, 0)$. The rate-verisimilitude function $R(G)$ is larger, 0.883
  bits, with $P(y) = (0.3619, 0.0200, 0.6120, 0.0057)$. The entropy of the labels falls during the iteration,
  and is far below that of the ages.
class: MODELED
source: lu2021
locator: Section 5.1, Example 1 and Figures 3-4
scope: The source and the truth functions of Appendix B, which our copy lacks.
falsifier: Other values from a run with the curves of Appendix B.
depends_on: [lu2021/rate-truth-function, lu2021/rate-verisimilitude-function]
check: checks/lu2021/examples.py::ages
predicts:
  R(G) less R(Θ):
    above: 1e-5
    units: bits
    why: Ten times the error that a duality gap of 1e-12 can leave, which is about its square root.
  fall of H(Y):
    above: 1e-5
    units: bits
    why: Ten times the error that a duality gap of 1e-12 can leave, which is about its square root.
expect: illustrated
reason: >-
  Without the author's curves the values cannot be recomputed. A stand-in, not fitted to them, shows the same
  pattern: $R(\Theta) = 0.739$ bits is below $R(G) = 0.764$, and $H(Y)$ falls from 1.62 to 0.81 bits, against
  $H(X) = 6.39$.
notes: >-
  The stand-in has ages 0 to 100 and, with $\sigma$ the logistic function, $P(x) \propto \sigma((70 - x)/8)$.
  Adult is $\sigma(x - 18)$, Non-adult its complement, Youth $e^{-(x - 22)^2/50}$ and Elder
  $\sigma((x - 60)/2)$. Where the text compares $H(Y)$ with $P(X)$, we read $H(X)$. The two quoted
  distributions [do not quite add up to 1](claim:lu2021/age-example-marginals-normalised).
covers: [sec5.1]
tags: [rate-distortion, truth-functions]
