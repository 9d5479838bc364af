title: The free-energy principle is a confirmed theory of the brain
statement: The free-energy principle is itself a testable theory of the brain, and the evidence has borne it out.
class: INADMISSIBLE
source: na02
locator: Recorded INADMISSIBLE / NEGATIVE, row 3; Not claimed, item 3
covers: [recorded-claims, not-claimed]
scope: The principle itself, as distinct from any process theory.
cites: [andrews2021, colombo2021wright]
reason: >-
  The chapter rejects this as worded, for confusing a structure with the particular models that are built on it. It
  names no observation that could count against it, so there is nothing to compute.
notes: >-
  The rejection adopts [Andrews's view of the principle](claim:na02/fep-is-a-model-structure), which is one side of an
  open debate.
tags: [free-energy-principle, neuroscience]
