title: Minimising R − G is maximising G/R
statement: >-
  The channel with the least information difference $R - G$ is the one with the greatest efficiency $G/R$.
  Section 3.4 adds that $G$ has to meet a requirement. $R = I(X;Y)$ is the Shannon information of the channel
  $P(y|x)$, and $G$ is its [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Sections 1, 3.4 and 8.2
scope: >-
  Channels are compared at one positive value of $G$, with the likelihoods fixed. The check searches a grid of
  10,201 such channels.
falsifier: A set of candidate channels in which the two criteria choose differently.
check: checks/lu2025/rate_fidelity.py::two_criteria
predicts:
  efficiency lost by minimising R − G:
    equals: 0
    tolerance: 1e-14
    why: A few dozen operations on numbers near 1 leave rounding errors under this.
expect: ambiguous
reason: >-
  At a given positive $G$, which is how the paper poses the problem, both criteria ask for the least $R$ and
  so agree. They also agree wherever $R = G > 0$ can be reached. Read with $G$ left free, as in the control,
  they can part, and a mere lower limit on $G$ need not prevent it. For a uniform source on three instances,
  with the likelihoods $(0.7, 0.2, 0.1)$ and $(0.1, 0.2, 0.7)$, the least difference lies at $s = 1$ with an
  efficiency of 0.769, and the greatest efficiency, 0.798, near $s = 1.25$.
covers: [sec3.4]
tags: [rate-distortion, semantic-information]
