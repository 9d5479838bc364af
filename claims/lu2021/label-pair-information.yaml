title: A wrong substitution of labels can carry negative information
statement: >-
  The semantic information between two labels is the mean of $$\log \frac{T(\theta_j \cap
  \theta_k|x)}{T(\theta_j)\,T(\theta_k)}$$ over the instances that are given both. The numerator is the truth
  value of their conjunction, and the denominator holds their logical probabilities. Averaged over pairs of
  labels, it can be negative when a translation or substitution is wrong.
class: MODELED
source: lu2021
locator: Section 6.4, Eqs 48-50
scope: >-
  The paper fixes neither the fuzzy conjunction nor the distribution of the instances. We take the minimum
  and, for the negative value, a speaker who chooses labels in proportion to their truth. For the mean, the
  joint distribution is proportional to `weights`.
falsifier: A proof that no substitution gives a negative value, or an Eq 49 that is not the mean of Eq 48.
check: checks/lu2021/label_pairs.py::substitution
over:
  instances: [2, 8]
  weights: {at_least: 0, shape: [instances, 2]}
  truth: {above: 0, at_most: 1, shape: [instances, 2]}
where:
  - sum(weights[i] for i in range(instances)) > 0
predicts:
  information between opposites:
    below: -1e-12
    units: bits
    why: Negative by more than rounding could give.
  difference between the routes:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  Exchanging the truth functions $(1, 1/16)$ and $(1/16, 1)$ on two equally likely instances gives
  $\log_2(64/289) = -2.17$ bits. The check computes Eq 48 as $-\log[T(\theta_j) T(\theta_k)]$ less the
  distortion of Eq 50, a form that the paper does not state. The quantity is no measure of dependence: two
  crisp labels of probability $1/2$ give 2 bits whether they are identical or independent.
covers: [eq48, eq49, eq50]
tags: [semantic-information]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
