title: A dimensionless precision makes the softmax ill formed
statement: >-
  With expected free energy $G$ in nats, the softmax of $-\gamma G$ is not well formed if $\gamma$ is a pure number. The
  chapter says that to show otherwise would refute it.
class: MODELED
source: na02
locator: Falsifier 3
covers: [falsifiers]
scope: We call a formula ill formed if its value depends on the unit in which $G$ is stated.
falsifier: A consistent reading in which $\gamma$ is a pure number.
depends_on: [na02/gamma-inverse-nats]
check: checks/na02/policy_selection.py::pure_number
expect: ambiguous
reason: >-
  It depends on whether the nat is a dimension. If it is, and the softmax always has base $e$, the chapter is right: in the
  trial a fixed $\gamma$ gives other probabilities once $G$ is in bits. But a nat is the logarithm of a pure number. If the
  base of the exponential follows that of the logarithm, as in the control, one dimensionless $\gamma$ serves for every
  unit. So this falsifier tests a convention.
over:
  scores: {at_least: 0, at_most: 10, shape: 2}
predicts:
  change in probability: {above: 1e-14, for: some, why: One change beyond rounding shows that the unit matters.}
tags: [active-inference, policy-selection, units]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the instance is confirmed exactly. One instance is enough, so
      there are two policies.
