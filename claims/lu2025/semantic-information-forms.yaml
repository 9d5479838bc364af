title: Four forms of semantic information agree
statement: >-
  Semantic information $G = I(X;Y_\theta)$ is the mean, over the joint distribution of instances and labels,
  of $\log [P(x|\theta_y)/P(x)]$, or equally of $\log [T(\theta_y|x)/T(\theta_y)]$. Also $$G = H(X) -
  H(X|Y_\theta) = H(Y_\theta) - \bar{d},$$ where $H(X|Y_\theta)$, $H(Y_\theta)$ and the distortion $\bar{d}$
  are the means of $-\log P(x|\theta_y)$, $-\log T(\theta_y)$ and $-\log T(\theta_y|x)$.
class: MODELED
source: lu2025
locator: Eqs 2 and 8–11; Section 6.2
scope: >-
  Finitely many instances and labels, with $P(x) > 0$, and likelihoods that are positive wherever the joint
  distribution is. We read the sum in Eq 11 over $j$, where $i$ is printed, and [correct the
  weights](claim:lu2025/mutual-information-as-printed) of Eq 8.
falsifier: A case in which two of the forms disagree.
depends_on: [lu2025/semantic-bayes]
check: checks/lu2025/measures.py::four_forms
predicts:
  largest form − smallest form:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
covers: [eq8, eq2, eq9, eq10, eq11]
tags: [semantic-information]
