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
  likelihoods are linearly independent. The check runs the example $0.3\,N(46, 2^2) + 0.7\,N(50, 20^2)$. The
  general case is [the iteration at $s = 1$](claim:lu2025/mid-iteration).
falsifier: An exact mixture whose weights are not recovered, or a rise of $R - G$.
depends_on: [lu2025/mid-iteration, lu2025/constraint-forms-agree]
check: checks/lu2025/mixtures.py::fixed_likelihoods
predicts:
  error of the weights:
    at_most: 1e-6
    post_hoc: true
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
amendments:
  - date: 2027-01-02
    reason: >-
      The bound on the weights was chosen after the result was known, and is marked as such. The random
      problems only repeated the general claim at $s = 1$, and are left to it.
