title: The term subtracted in Eq 41 is I(X;Yθ), as the next sentence has it
statement: >-
  For the maximum-entropy channel on $n$ labels, $H(X,Y) = H(X) + \log n - I(X;Y_\theta)$, with the [semantic
  information](claim:lu2021/semantic-mutual-information) whose logical probabilities are averages over
  instances.
class: MODELED
source: lu2021
locator: Section 4.5, the sentence after Eq 41
scope: The sentence read literally, with the term as Eq 26 defines it.
falsifier: A maximum-entropy channel for which the two sides differ.
check: checks/lu2021/max_entropy.py::subtracted_term
variant: I(X;Yθ), as in the sentence
over:
  instances: [1, 2]
  labels: [2]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {above: 0, at_most: 1, shape: [instances, labels]}
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: misprint
corrected_by: lu2021/maxent-decomposition
reason: >-
  The sentence writes $I(X;Y_\theta)$ where the equation itself has $I(Y;X_\theta)$. With the equation's own
  term, whose logical probabilities are averages over labels, the identity is exact.
covers: [eq41]
tags: [maximum-entropy, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
