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
predicts:
  change in probability: {equals: 0, tolerance: 1e-14, why: 'Exponents of up to 10 are rounded a few times, by about 1e-15 each.'}
tags: [active-inference, policy-selection, units]
