title: One score with both terms rules out both failures
statement: >-
  Dropping the epistemic term of the expected free energy $G$ makes an agent rash, and dropping the pragmatic term makes it
  aimless. Only one score that holds both terms excludes both failures together.
  The chapter presents this as an argument about bookkeeping.
class: MODELED
source: na02
locator: Why ONE number must hold both terms
covers: [both-terms]
scope: >-
  [The T-maze](claim:na02/goal-only-failure), where $c$ is the log preference for a win. The trial takes $c = 1$, 2
  and 3, and the agent plans one move ahead.
falsifier: An agent with both terms that behaves just as an agent with one does.
depends_on: [na02/goal-only-failure, na02/explore-only-failure]
check: checks/na02/t_maze.py::with_both_terms
expect: ambiguous
reason: >-
  As bookkeeping it is right. Each failure is defined as the loss of a term, and in the trial an agent with both looks at
  the cue and then commits, in mazes where either term alone fails. As a guarantee of behaviour it is not, which the
  control with sharp preferences shows. Above $c = 3.95$ the full agent skips the cue, and wins 51.6% of the time instead
  of 86%, exactly as the goal-only agent does.
predicts:
  chance of looking first:
    equals: 1
    tolerance: 1e-12
    post_hoc: true
    why: An agent that is not rash tests its belief first. The range of c was chosen to lie below the switch.
  chance of reaching an arm:
    equals: 1
    tolerance: 1e-12
    post_hoc: true
    why: An agent that is not aimless commits in the end, on the same range. Both slacks are for rounding.
notes: >-
  The switch comes where the left arm's pragmatic edge, $0.8 \times 0.04\,c$, equals the cue's extra information, 0.1264
  nats. The word "only" is not tested. A planner whose second move may depend on what it has seen will consult the cue for
  the sake of reward alone, though one may say that its values then hold an epistemic term implicitly.
tags: [active-inference, expected-free-energy, t-maze]
amendments:
  - date: 2027-01-02
    reason: >-
      The predictions are marked post hoc, since the trial's range of c was chosen knowing where the agent switches.
