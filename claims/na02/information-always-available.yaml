title: There is always information to be gained somewhere
statement: Whatever an agent has learnt so far, some policy still promises it a gain in information.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, second bullet
covers: [both-terms]
scope: >-
  The chapter sets no condition. We take the two sensors of [the T-maze](claim:na02/goal-only-failure), its cue and its
  arms, after one look at the cue.
falsifier: A model and a belief, reached by observing, from which no policy gains any information.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/expected_free_energy.py::gain_after_a_look
over:
  reliability: {at_least: 0.6, at_most: 1}
  payout: {at_least: 0.6, at_most: 0.9}
expect: refuted
erratum: overstated
reason: >-
  One look at a fully reliable cue settles which arm is the better, and then no action can tell anything more. With a
  noisy cue, as in the control, some doubt remains and the remark is right. It may well be meant of such worlds, or of
  ones that change, and the chapter's case for keeping both terms needs no more.
predicts:
  best information gain: {above: 0, units: nats, why: Some action must still be informative.}
tags: [active-inference, expected-free-energy, t-maze]
