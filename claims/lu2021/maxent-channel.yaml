title: The channel of greatest entropy is a softmax of the features
statement: >-
  Let the source be fixed, and let the mean of each feature $f_k(x,y)$ be bounded below. Then $H(Y|X)$, and
  with it $H(X,Y)$, is greatest for $$P(y|x) = \frac{1}{Z_x} \exp \sum_k \alpha_k f_k(x,y),$$ where $Z_x$
  normalises over the labels.
class: MODELED
source: lu2021
locator: Section 2.3, Eqs 13-17, with a sign and two indices corrected
scope: >-
  Finite alphabets and multipliers $\alpha_k \ge 0$. Each bound is the mean that this channel attains. The
  lead is measured at each instance, so it holds for every source.
falsifier: A channel that meets the bounds and has a larger joint entropy.
check: checks/lu2021/max_entropy.py::feature_channel
over:
  instances: [2, 8]
  labels: [2, 5]
  features: {at_least: -5, at_most: 5, shape: [2, instances, labels]}
  alphas: {at_least: 0, at_most: 3, shape: 2}
  rival: {kind: distribution, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: >-
      A rival that met the bounds with more entropy would be ahead in entropy plus weighted feature means. The
      slack is for rounding.
proof: required
cites: [jaynes1957]
covers: [eq13, eq14, eq15, eq16, eq17]
tags: [maximum-entropy]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record, and the claim is proved on it, where it was sampled.
