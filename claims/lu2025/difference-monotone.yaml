title: R − G never rises during a fit
statement: >-
  While EM or EnM fits a mixture model, the information difference $R - G$ keeps falling: no E-step, update of
  the weights or update of the components raises it. $R = I(X;Y)$ is the Shannon information of the channel
  $P(y|x)$, and $G$ is its [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Abstract; Sections 6.4, 7.1 and 8.1
scope: >-
  Strength $s = 1$, with $R$ computed from the channel's own marginal. Each E-step uses the marginal of the
  channel before it as its weights, and the update of the components does not lower $G$.
falsifier: A sub-step that raises $R - G$ by more than rounding.
depends_on: [lu2025/mean-field-minimum]
check: checks/lu2025/free_energy.py::difference_descends
predicts:
  largest rise, the paper's mixtures:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  largest rise, random problems:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
notes: >-
  After each weight update $R - G$ is the standard free energy minus the constant $H(X)$, so this is the
  classical descent property of EM in other symbols. It therefore [does not set the method
  apart](claim:lu2025/vb-convergence-theory-flawed) from variational Bayes. For other strengths, the quantity
  that falls is [$R - sG$](claim:lu2025/mid-iteration).
covers: [sec6.4]
tags: [mixtures, free-energy, variational-bayes]
