title: Without epistemic value an agent acts on an untested belief
statement: >-
  An agent that scores policies by pragmatic value alone can head for its goal on a belief that it has never tested, and
  so be confidently wrong.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, first bullet
covers: [both-terms]
scope: >-
  A claim that this can happen, for agents that score fixed sequences of actions. Our example is a T-maze. One arm wins 90%
  of the time and the other 10%, and the better one is on the left with probability 0.52. A cue names it with 95%
  reliability, and an arm cannot be left. The log preferences are $c = 3$ for a win, $-c$ for a loss and 0 otherwise.
falsifier: A proof that dropping the epistemic term never lowers an agent's chance of success.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/t_maze.py::without_epistemic_value
predicts:
  looks at the cue: {equals: 0, units: moves, why: 'The cue pays nothing, and the left arm is slightly the better bet.'}
  chance of winning: {equals: 0.516, tolerance: 1e-12, why: 'A blind guess wins with chance 0.52 × 0.9 + 0.48 × 0.1. The slack is for rounding.'}
  shortfall from the full agent:
    equals: 0.344
    tolerance: 1e-12
    why: Following the cue wins with chance 0.95 × 0.9 + 0.05 × 0.1 = 0.86. The slack is for rounding.
given:
  sampled less exact chance:
    equals: 0
    tolerance: 0.062
    why: By Hoeffding's inequality, either of two means of 2,000 runs strays this far less than once in a million.
tags: [active-inference, expected-free-energy, t-maze]
