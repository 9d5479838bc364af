title: The best truth function is proportional to the channel
statement: >-
  For a given channel $P(y|x)$, semantic information $G$ is greatest when each likelihood equals the posterior
  $P(x|y_j)$, that is, when $T(\theta_j|x) \propto P(y_j|x)$. This is also the choice of maximum likelihood. A
  truth function learned in this way remains valid when the source $P(x)$ changes.
class: MODELED
source: lu2025
locator: Sections 3.2, 3.4 and 8.4.1
scope: >-
  The likelihoods may take any form, and the channel stays the same when the source changes. We did not have
  Appendix B, which gives the derivation.
falsifier: >-
  Matched truth functions that leave $G$ below its upper bound $R = I(X;Y)$, or that give a wrong posterior
  under a new source.
depends_on: [lu2025/semantic-below-shannon]
check: checks/lu2025/measures.py::channel_matching
predicts:
  R − G:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  error of the posterior under a new source:
    equals: 0
    tolerance: 1e-14
    why: A probability formed by a few products and sums is good to some tens of rounding errors of 1e-16.
covers: [sec3.4]
tags: [truth-functions, learning, semantic-information]
