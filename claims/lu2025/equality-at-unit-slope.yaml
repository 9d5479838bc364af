title: At s = 1 semantic and Shannon information are equal
statement: >-
  When $s = 1$, $G$ equals $R$, meaning that the semantic channel matches the Shannon channel. $s$ is the
  slope of the curve $R(G)$, $R = I(X;Y)$ is the Shannon information of the channel $P(y|x)$, and $G$ is its
  [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Section 3.3, after Eq 18
scope: >-
  Truth functions that can be matched: the source is a mixture of their likelihoods. The table `model` is
  proportional to that mixture's $P(x,y|\theta)$.
falsifier: An optimal channel at $s = 1$ with $R > G$.
depends_on: [lu2025/mid-iteration, lu2025/semantic-below-shannon]
check: checks/lu2025/rate_fidelity.py::unit_slope
over:
  instances: [2, 3, 8]
  labels: [2, 5]
  model: {above: 0, shape: [instances, labels]}
where:
  - instances * labels <= 16
predicts:
  R − G:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: The control's solver stops within 1e-9 of the least R − G. The proof uses no tolerance.
proof: required
expect: ambiguous
reason: >-
  If the match is a condition, the sentence is true: $G = R$ at $s = 1$ whenever the source is a mixture of
  the likelihoods. If it is a consequence of $s = 1$ for any truth functions, as in the control, it is false.
  There $R - G$ is the least divergence from the source to such a mixture, which need not be zero. Take a
  uniform source on three instances, with the likelihoods $(0.7, 0.2, 0.1)$ and $(0.1, 0.2, 0.7)$. Every
  mixture gives the middle instance 0.2, not 1/3, and the optimum has $R = 0.304$ and $G = 0.234$ bits.
notes: >-
  The paper's own [grey-level example](claim:lu2025/grey-level-compression) ends with $G$ a little below $R$.
covers: [sec3.3]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      Now ambiguous, and not refuted: the sentence itself adds that the channels match, and is true if that is
      a condition. That reading is proved.
