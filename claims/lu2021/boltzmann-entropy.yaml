title: The Boltzmann law is a semantic Bayes update
statement: >-
  Let $N$ particles occupy energy levels $e_i$ with frequencies $p_i$, where level $i$ has $G_i$ of the $G$
  states. For large $N$ the number $W$ of microstates satisfies $$\frac{\ln W}{N} \to \ln G - \sum_i p_i \ln
  \frac{p_i}{G_i/G},$$ which is Shannon's entropy when every $G_i = 1$. The Boltzmann law is the semantic
  Bayes update of the prior $G_i/G$ by the truth function $e^{-e_i/kT}$.
class: MODELED
source: lu2021
locator: Section 4.6, Eqs 43-46
scope: >-
  Distinguishable, independent particles. The energies are not negative, so that the truth values do not
  exceed 1.
falsifier: >-
  An exact count that does not approach the formula, or a Boltzmann law that differs from the update.
depends_on: [lu2021/semantic-bayes]
check: checks/lu2021/physics.py::counting
predicts:
  error over its bound:
    at_most: 1
    why: >-
      With m levels, the method of types bounds the error per particle by m ln(N + 1) / N, which tends to 0.
  distance from the semantic posterior:
    equals: 0
    tolerance: 1e-13
    why: Exponents of up to 30 multiply the rounding of a probability by that much.
cites: [jaynes1957]
covers: [eq43, eq44, eq45, eq46]
tags: [thermodynamics, boltzmann, truth-functions]
