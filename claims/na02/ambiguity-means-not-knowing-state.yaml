title: High ambiguity leaves the agent unsure of its state
statement: >-
  Ambiguity, the mean entropy of the likelihood $p(o \mid s)$, measures how little the observations will tell. When it is
  high, an agent that has acted is still unsure which state it is in.
class: MODELED
source: na02
locator: Step 3, the gloss on ambiguity
covers: [step3]
scope: The gloss only. [The formula](claim:na02/efe-risk-plus-ambiguity) is not in question.
falsifier: A sensor of high ambiguity that identifies the state.
depends_on: [na02/efe-risk-plus-ambiguity]
check: checks/na02/expected_free_energy.py::ambiguous_sensors
expect: ambiguous
reason: >-
  A sensor of $m$ symbols has an ambiguity of at most $\ln m$. The gloss is right if high means close to that, as in the
  trial: the sensor then tells no more than its ambiguity falls short of $\ln m$. It fails if high means many nats, as
  in the control. A sensor that gives each of two states eight symbols of its own has an ambiguity of $\ln 8 = 2.08$
  nats, and yet always reveals the state.
over:
  m: [2, 3, 16]
  states: {kind: distribution, shape: 2}
  likelihood: {kind: distribution, shape: [2, m]}
predicts:
  information gain less the shortfall:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: As the ambiguity becomes high, the information gain must vanish. The slack is for rounding.
notes: The converse fails too. A sensor that always shows one symbol has no ambiguity, and tells nothing.
tags: [active-inference, expected-free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The trial called ambiguity high when the information gain was low, which was circular. It now measures ambiguity
      against its greatest possible value.
