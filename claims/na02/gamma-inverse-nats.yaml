title: Precision is measured in inverse nats
statement: >-
  In $P(\pi) \propto e^{-\gamma G(\pi)}$ the expected free energy $G$ is in nats, so the precision $\gamma$ is per nat.
  If $G$ is restated in another unit, $\gamma$ must be converted the opposite way.
class: MODELED
source: na02
locator: Step 3, Policy selection; Every symbol
covers: [policy-selection]
scope: The exponential has base $e$, and nats and bits are treated as units.
falsifier: Probabilities that change when $G$ and $\gamma$ are converted together.
depends_on: [na02/nat-to-bit]
check: checks/na02/policy_selection.py::converted_together
over:
  n: [2, 3, 4, 6, 10]
  scores: {at_least: 0, at_most: 10, shape: n}
  gamma: {above: 0, at_most: 1}
predicts:
  change in probability: {equals: 0, tolerance: 1e-14, why: 'Exponents of up to 10 are rounded a few times, by about 1e-15 each.'}
proof: required
notes: >-
  This is true by definition: only the product $\gamma G$ enters, and the unit of $\gamma$ is chosen to make it a pure
  number. The check shows that the conversion goes the way stated.
tags: [active-inference, policy-selection, units]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. The record says
      that it is true by definition.
