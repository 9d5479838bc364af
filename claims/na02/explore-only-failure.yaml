title: Without pragmatic value an agent never arrives
statement: >-
  An agent that scores policies by information gain alone can go on reducing its uncertainty and never reach a goal,
  since nothing tells it to stop.
class: MODELED
source: na02
locator: Why ONE number must hold both terms, second bullet
covers: [both-terms]
scope: A claim that this can happen. Our example is [the T-maze](claim:na02/goal-only-failure), followed for six moves.
falsifier: A proof that dropping the pragmatic term never keeps an agent from its goal.
depends_on: [na02/efe-decompositions-agree]
check: checks/na02/t_maze.py::without_pragmatic_value
predicts:
  looks at the cue: {equals: 6, tolerance: 1e-12, units: moves, why: 'The cue is more reliable than an arm, so it wins every move. The slack is for rounding.'}
  chance of reaching an arm: {equals: 0, why: No branch of the tree of outcomes leads to an arm.}
notes: >-
  The chapter adds that there is always more to learn somewhere. That needs noisy senses or a changing world. Here the cue
  is noisy, so each look gains a little; an agent that knew the better arm for certain would gain nothing by any action.
tags: [active-inference, expected-free-energy, t-maze]
