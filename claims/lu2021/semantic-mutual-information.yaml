title: Semantic mutual information is at most Shannon's
statement: >-
  The mean of $\log[T(y|x)/T(y)]$ over the joint distribution is
  $I(X;Y_\theta) = H(Y_\theta) - H(Y_\theta|X)$. Here $H(Y_\theta)$ is the mean of $-\log T(y)$, and the fuzzy
  entropy $H(Y_\theta|X)$ is the mean of $-\log T(y|x)$. For a fixed channel its maximum is $I(X;Y)$, reached
  when each truth function $T(y|x)$ is proportional to $P(y|x)$.
class: MODELED
source: lu2021
locator: Section 3.2, Eqs 26-28 and Matching I
scope: >-
  The logical probabilities $T(y)$ are taken under the actual source, and no label is used where it is wholly
  false. The joint distribution is proportional to `weights` times `truth`.
falsifier: A semantic value above the Shannon value, or a shortfall that remains after matching.
depends_on: [lu2021/semantic-kl-bound, lu2021/shannon-identities]
check: checks/lu2021/g_measure.py::all_labels
over:
  instances: [5]
  labels: [3]
  weights: {at_least: 0, shape: [instances, labels]}
  truth: {at_least: 0, at_most: 1, shape: [instances, labels]}
where:
  - sum(weights[i] * truth[i] for i in range(instances)) > 0
  - sum(weights[:, j] * truth[:, j] for j in range(labels)) > 0
predicts:
  difference between the forms:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  shortfall:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  shortfall when matched:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq26, eq27, eq28]
tags: [semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. It has
      5 instances and 3 labels. The 8 and 5 that were sampled are covered, with zeros, by
      lu2025/semantic-information-forms for the two forms, lu2025/semantic-below-shannon for the maximum, and
      lu2025/channel-matching for where it is reached.
