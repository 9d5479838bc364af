title: With fixed likelihoods, the En algorithm finds the weights
statement: >-
  When the likelihoods are fixed, repeating the E-step and the update of the weights finds the mixture's
  weights $P(y)$. On the way the information difference $R - G$ falls, while [the paper's free
  energy](claim:lu2025/f-decomposition) $F$ need not.
class: MODELED
source: lu2025
locator: Section 4.1; Abstract
scope: >-
  Positive starting weights, and data that are a mixture of the likelihoods. The weights are unique if the
  likelihoods are linearly independent. The worked example is $0.3\,N(46, 2^2) + 0.7\,N(50, 20^2)$.
falsifier: An exact mixture whose weights are not recovered, or a rise of $R - G$.
depends_on: [lu2025/mid-iteration, lu2025/constraint-forms-agree]
check: checks/lu2025/mixtures.py::fixed_likelihoods
predicts:
  final divergence, as a share of its bound:
    at_most: 1
    why: From equal weights on n labels, the divergence after 40 rounds is at most ln(n)/40.
  error of the weights:
    at_most: 1e-6
    why: >-
      The paper gives no criterion. We take six correct decimals as recovery, and set this after seeing the
      result.
  largest rise of R − G:
    at_most: 0
    tolerance: 1e-12
    units: bits
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  net change in F:
    above: 1e-12
    units: bits
    why: A smaller change could be rounding.
covers: [sec4.1]
tags: [mixtures]
