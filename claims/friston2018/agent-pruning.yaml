title: Offline reduction can improve later learning
statement: >-
  An agent that pauses to prune the Dirichlet parameters of its likelihood by model reduction, with no new data, can
  learn better afterwards.
class: MODELED
source: friston2018
locator: Section 7.2, as reported in the reading note LIT-614
covers: [sec7.2, eq12]
scope: >-
  A stand-in of our own: a learner that takes no actions, and watches one source of 4 outcomes from a flat Dirichlet
  prior. After 6 draws it adopts the best of the four priors like $(1, 1/32, 1/32, 1/32)$, if that gains over 3 nats. It
  then predicts 24 more draws, learning as it goes. In the sparse world one outcome has probability 0.95.
falsifier: Even in a sparse world, reduction does not lower the later log loss on average.
depends_on: [friston2018/dirichlet-closed-form]
check: checks/friston2018/pruning.py::learner
expect: illustrated
reason: >-
  The mechanism can work: the learner saves about a third of a nat in the sparse world, and 4.0 nats if one outcome is
  certain. The benefit is narrow, though. It shrinks again in the later draws, it becomes a loss when the usual
  outcome's probability falls to 0.94, and it is a loss in a dense world. The learner, its priors and its worlds are
  ours, and are not the rule-learning agent that the paper reviews.
predicts:
  mean log loss saved:
    above: 0
    post_hoc: true
    units: nats
    why: >-
      Any saving will do. Over 20,000 learners it is more than 15 standard errors above zero, and in the dense world
      more than 20 below.
notes: >-
  The loss in the dense world is no accident. That world is drawn from the full prior, under which the unreduced
  learner's predictions are the best possible.
cites: [friston2017curiosity]
tags: [model-reduction, pruning, dirichlet, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The bound is marked as post hoc, since the result in this world was known when it was set.
