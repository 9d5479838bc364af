title: Without pragmatic value an agent never arrives
statement: >-
  An agent that scores policies by information gain alone goes on reducing its uncertainty for ever and arrives nowhere,
  since nothing tells it to stop.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, second bullet
covers: [both-terms]
scope: >-
  Our example is [the T-maze](claim:na02/goal-only-failure), followed for six moves. To arrive is to enter an arm.
falsifier: >-
  An agent without the pragmatic term that arrives.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/t_maze.py::without_pragmatic_value
expect: ambiguous
reason: >-
  The chapter calls this a failure mode. Read as a way in which such an agent can fail, it is right: in the trial the
  cue tells more than an arm, and the agent never leaves it. Read as what every such agent does, it is wrong. In the
  control an arm tells more than the cue, and the agent enters one for the sake of the information.
predicts:
  looks at the cue: {equals: 6, tolerance: 1e-12, units: moves, why: 'The cue is more reliable than an arm, so it wins every move. The slack is for rounding.'}
  chance of reaching an arm: {equals: 0, why: No branch of the tree of outcomes leads to an arm.}
notes: >-
  The chapter's reason, that [there is always more to learn](claim:na02/information-always-available), needs noisy
  senses or a changing world.
tags: [active-inference, expected-free-energy, t-maze]
amendments:
  - date: 2027-01-02
    reason: >-
      The statement had weakened the chapter's "arrives nowhere" to "can". It now says what the chapter says, and is
      ambiguous.
