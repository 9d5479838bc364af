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
  Information gain is the entropy of the predicted outcomes minus the ambiguity. So the gloss is right if high means
  close to that entropy, as in the trial. It fails if high means many nats, as in the control. A sensor that gives each of
  two states eight symbols of its own has an ambiguity of $\ln 8 = 2.08$ nats, and yet always reveals the state.
predicts:
  information gain:
    at_most: 0.1
    tolerance: 1e-12
    units: nats
    why: The trial calls ambiguity high within 0.1 nats of the outcomes' entropy. Knowing the state would take 0.69.
notes: The converse fails too. A sensor that always shows one symbol has no ambiguity, and tells nothing.
tags: [active-inference, expected-free-energy]
