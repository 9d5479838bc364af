title: Maximum entropy is its ceiling less a semantic information
statement: >-
  For the maximum-entropy channel on $n$ labels, read the exponential factor as a truth function $T(x|y)$, and
  let $T(x)$ be its plain average over the labels. Then
  $$H(X,Y) = H(X) + \log n - I(Y;X_\theta),$$ where $I(Y;X_\theta)$ is the mean of $\log[T(x|y)/T(x)]$.
class: MODELED
source: lu2021
locator: Section 4.5, Eqs 40-41, with indices corrected
scope: >-
  The uniform distribution over labels serves as a reference. The channel's actual marginal need not be
  uniform. Every instance has a label that is not wholly false.
falsifier: A maximum-entropy channel whose joint entropy differs from the right side.
depends_on: [lu2021/maxent-channel]
check: checks/lu2021/max_entropy.py::decomposition
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(truth[:, j] for j in range(labels)) > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: The paper writes $H(Y)$ for the second term and says that it stands for $\log n$.
covers: [eq40, eq41]
tags: [maximum-entropy, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
