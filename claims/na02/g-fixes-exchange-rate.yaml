title: Expected free energy fixes the rate between knowing and getting
statement: >-
  Epistemic and pragmatic value are both in nats, and both are means over the same predicted outcomes. In $G$ they simply
  add, so there is no weight between them to tune.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, last paragraph
covers: [both-terms]
scope: The preferences $p(o \mid C)$ are already given.
falsifier: A weight other than 1 on either value being needed to recover risk plus ambiguity.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/expected_free_energy.py::exchange_rate
predicts:
  fitted weights: {equals: 1, tolerance: 1e-12, why: 'The fit is exact and well conditioned, so only rounding remains.'}
given:
  misfit: {equals: 0, tolerance: 1e-12, units: nats, why: The weights mean something only if one pair fits every model up to rounding.}
notes: >-
  The trade-off has moved into the preferences. A weight $w$ on pragmatic value ranks policies exactly as preferences
  proportional to $p(o \mid C)^w$ do, and [their sharpness changes what the agent does](claim:na02/one-number-rules-out-both-failures).
  Tuning is avoided only if the preferences are fixed on other grounds.
tags: [active-inference, expected-free-energy]
