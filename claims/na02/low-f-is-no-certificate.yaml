title: A wrong model can have a low free energy
statement: >-
  Free energy $F$ bounds surprisal only under the model that is already assumed. A model that is confidently wrong can
  therefore have a low $F$, and minimising $F$ over beliefs does not test the model.
class: MODELED
source: na02
locator: Honest bounds, objection 1
covers: [objection1]
scope: >-
  A claim that this can happen, when beliefs are optimised within one model. Comparing $F$ between models over many
  observations can rank them, if they predict the observations differently.
falsifier: A proof that the least $F$ of a wrong model is always above that of the true one.
depends_on: [na02/free-energy-gap-plus-surprisal, na02/bound-tight-only-at-posterior]
check: checks/na02/free_energy.py::confidently_wrong
over:
  confidence: {above: 0.5, below: 1}
  reliability: {above: 0.5, below: 1}
predicts:
  F less the true model's:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Both models give each reading probability 1/2, so both reach $F = \ln 2$, up to rounding.
  probability given to the wrong side:
    above: 0.5
    why: After the reading "tails" the model must do worse than a guess.
proof: required
notes: >-
  With a confidence of 0.999 in heads and a sensor of reliability 0.9, after the reading "tails" the wrong model
  gives tails a probability of 0.001, where the truth is 0.9. The chapter also
  points to the unseen gap between belief and posterior. For discrete observations that gap is never more than $F$, so a low
  $F$ does vouch for the inference. What it cannot vouch for is the model.
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The one example is now a family in the record, and is proved. The belief is the exact posterior, so the condition
      on the descent is gone.
