title: Rescaling a truth function leaves its other uses unchanged
statement: >-
  Eq 20 scales all truth functions by one common maximum, so as to make them and the distortions symmetric and
  to let labels be compared. A constant factor cancels from the prediction $P(x|\theta_y)$, so the other uses
  of a truth function are unaffected.
class: MODELED
source: lu2021
locator: Section 3.1, the paragraph after Eq 20
scope: >-
  The other uses are taken to be those that pass through the semantic Bayes formula, Eq 19. Every $T(y) > 0$.
  Instances and labels come in any order, so a table is compared at its first entry.
falsifier: One of those uses whose result changes when the truth functions are rescaled.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/truth.py::rescaling
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(truth[i] for i in range(instances)) > 0
predicts:
  change in the weighted factor:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
expect: ambiguous
reason: >-
  The paragraph has just named distortion as a purpose of the change, so "other uses" can fairly mean those
  that pass through Eq 19. These are unchanged, $R(G)$ among them. If the words also cover the distortion of
  Eq 32, as in the control, the claim fails: for $P(x) = (1/2, 1/4, 1/4)$ with the truth functions
  $(1, 1/2, 0)$ and $(0, 1/2, 1)$, Eq 20 multiplies the first label by $3/5$, and $R(\Theta)$ goes from 0.689
  to 0.704 bits.
covers: [eq20]
tags: [truth-functions, rate-distortion]
amendments:
  - date: 2027-01-02
    reason: >-
      A solver's result was sampled. The narrower reading is now tested on the factor that determines R(G):
      proved for positive entries, with zeros searched.
