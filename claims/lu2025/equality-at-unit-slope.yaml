title: At s = 1 semantic and Shannon information are equal
statement: >-
  For given truth functions, the point of the curve $R(G)$ with slope $s = 1$ has $G = R$. $R = I(X;Y)$ is the
  Shannon information of the channel $P(y|x)$, and $G$ is its [semantic
  information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Section 3.3, after Eq 18
scope: Any source and fixed truth functions, since the passage gives no condition.
falsifier: An optimal channel at $s = 1$ with $R > G$.
depends_on: [lu2025/mid-iteration]
check: checks/lu2025/rate_fidelity.py::unit_slope
predicts:
  R − G:
    equals: 0
    tolerance: 2e-12
    units: bits
    why: The solver stops within 1e-12 nats of the least R − G.
expect: refuted
erratum: overstated
reason: >-
  At $s = 1$, $R - G$ is the least divergence from the source to a mixture of the likelihoods, which need not
  be zero. Take a uniform source on three instances, with the likelihoods $(0.7, 0.2, 0.1)$ and $(0.1, 0.2,
  0.7)$. Every mixture gives the middle instance 0.2, not 1/3, and the optimum has $R = 0.304$ and $G = 0.234$
  bits. (Two instances suffice only if the optimum leaves one label unused.) Equality holds when the source is
  such a mixture, or when the likelihoods are freely refitted too. The author adds that the two channels then
  match: read as a condition and not as a consequence, that makes the sentence true.
notes: >-
  The paper's own [grey-level example](claim:lu2025/grey-level-compression) ends with $G$ a little below $R$.
covers: [sec3.3]
tags: [rate-distortion, semantic-information]
