title: A truth function and a source give a likelihood
statement: >-
  A truth function $T(\theta_j|x)$, from 0 to 1, says how well the label $y_j$ fits the instance $x$. Its mean
  under the source $P(x)$ is the logical probability $T(\theta_j)$, and $$P(x|\theta_j) =
  \frac{P(x)\,T(\theta_j|x)}{T(\theta_j)}$$ is a distribution over instances. Truth and distortion are
  interchangeable through $d = -\log T(\theta_j|x)$. The logical probabilities of all the labels may add up to
  more than 1.
class: MODELED
source: lu2025
locator: Section 3.1, Eqs 3–6
scope: >-
  Finitely many instances, and a positive logical probability. The distortion is infinite where a truth value
  is 0. It is in nats, since Eq 6 inverts it with $\exp$. The label is set beside a tautology, and `scale`
  rescales both.
falsifier: >-
  A likelihood that does not sum to 1, that differs when built from distortions, or that depends on the scale
  of its truth function; or logical probabilities of a label and a tautology that do not exceed 1 by the
  label's own.
check: checks/lu2025/measures.py::semantic_bayes
over:
  instances: [2, 8]
  source: {kind: distribution, shape: instances}
  truth: {at_least: 0, at_most: 1, shape: instances}
  scale: {above: 0, at_most: 1, shape: 2}
where:
  - source @ truth > 0
predicts:
  residuals:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
cites: [davidson]
covers: [eq3, eq4, eq5, eq6]
tags: [truth-functions, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. Its residuals are one measurement.
