title: The mathematics of blankets establishes a physical boundary
statement: >-
  A Pearl blanket is the set of variables in a Bayesian network that makes one variable independent of the rest. A
  Friston blanket is taken to be the physical boundary of an agent. The mathematics of the first is enough to
  establish the second.
class: CONTESTED
source: na02
locator: Honest bounds, objection 2
covers: [objection2]
falsifier: >-
  The objection would be met by a derivation of an agent's physical boundary from conditional independence alone.
cites: [bruineberg2022]
check: checks/na02/blankets.py::pearl_blanket
expect: illustrated
reason: >-
  The chapter sides against this step, with Bruineberg and colleagues, who drew the distinction and argue that it
  needs further premises. The computation shows only what a Pearl blanket is. In a Gaussian network, nodes 1, 3 and
  4 screen node 2 off from the rest. Leave node 1 out of the model and node 0 takes its place, though the system has
  not changed. So this kind of blanket depends on the modeller's choice of variables, which fits the critics' point
  and does not settle a philosophical dispute.
predicts:
  information from beyond the blanket:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Given its parents, children and co-parents, a node is independent of the rest. The slack is for rounding.
  nodes that join the blanket: {equals: 1, units: nodes, why: 'When a parent is left out, its own parent takes its place.'}
given:
  disagreement of two routes: {equals: 0, tolerance: 1e-12, units: nats, why: Determinants and partial correlations must agree up to rounding.}
tags: [markov-blankets, free-energy-principle]
