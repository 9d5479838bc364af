title: Likelihoods and truth functions give the same channel
statement: >-
  The channel $P(y_j|x) \propto P(y_j)\,P(x|\theta_j)^s$, built from likelihoods, is the same as $P(y_j|x)
  \propto P(y_j)\,[T(\theta_j|x)/T(\theta_j)]^s$, built from truth functions. At $s = 1$ it is the E-step of
  the EM algorithm.
class: MODELED
source: lu2025
locator: Section 3.4, Eqs 19 and 20; Section 4.1, Eq 21
scope: >-
  The likelihoods come from the truth functions by Eq 5, under the same source. We read the bare $y$ of Eq 20
  as $y_j$. Instances and labels come in any order, so a table is compared at its first entry.
falsifier: Weights and a strength $s$ for which the channels differ.
depends_on: [lu2025/semantic-bayes]
check: checks/lu2025/rate_fidelity.py::constraint_forms
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, above: 0, shape: instances}
  truth: {above: 0, at_most: 1, shape: [instances, labels]}
  weights: {kind: distribution, above: 0, shape: labels}
  s: {at_least: -3, at_most: 5}
where:
  - instances == 2 * labels - 2
predicts:
  Eq 20 − Eq 19:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  Eq 20 − the E-step, at s = 1:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq19, eq20, eq21]
tags: [truth-functions, mixtures]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
