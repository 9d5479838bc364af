title: Expected free energy fixes the rate between knowing and getting
statement: >-
  Epistemic and pragmatic value are both in nats, and both are means over the same predicted outcomes. In $G$ they simply
  add, so there is no weight between them to tune.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, last paragraph
covers: [both-terms]
scope: >-
  Two policies, and a score that puts a weight $w$ on pragmatic value. The answer depends on whether the preferences are
  given.
falsifier: >-
  A way to make $G$ compare policies just as the weighted score does, for every $w$.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/expected_free_energy.py::exchange_rate
over:
  first: {kind: distribution, shape: 2}
  second: {kind: distribution, shape: 2}
  likelihood: {kind: distribution, shape: [2, 2]}
  preferences: {kind: distribution, shape: 2, above: 0}
  weight: {at_least: 0.1, at_most: 10}
expect: ambiguous
reason: >-
  If the preferences $p(o \mid C)$ are given, as in the trial, the chapter is right: [$G$ adds the two
  values](claim:na02/efe-decompositions-agree), and cannot imitate another weight. If the modeller chooses them, as in
  the control, the weight has only moved. Preferences proportional to $p(o \mid C)^w$ make $G$ compare policies exactly
  as the weight $w$ does.
predicts:
  lead that G cannot match:
    above: 1e-12
    for: some
    units: nats
    why: One difference beyond rounding shows that the weight is not free.
notes: >-
  The [sharpness of the preferences changes what the agent does](claim:na02/one-number-rules-out-both-failures), so
  tuning is avoided only if they are fixed on other grounds.
tags: [active-inference, expected-free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The check only repeated the identity between the two forms of G. It now asks whether a weight can still be tuned,
      and the answer depends on the reading.
