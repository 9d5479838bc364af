title: Pruning finds most of the links of a network of 8 nodes
statement: >-
  In a simulated linear network of 8 nodes, switch a connection off, by giving it the prior $N(0, e^{-16})$, whenever
  that raises the free energy. What is left is largely the true, sparse set of connections.
class: MODELED
source: friston2018
locator: Simulation named in the reading note LIT-614; Section 6.3 by the longer note, NOTE-477
covers: [sec6.3]
scope: >-
  A stand-in of our own: a chain with the strengths that the longer note reports, $0.5$ forwards, $-1$ backwards and
  $-0.25$ from each node to itself. It starts at rest and takes 256 Euler steps of $1/8$ under unit noise. The states are
  observed, and each connection has the full prior $N(0, 1/16)$. The fit is then exact, so no Laplace approximation is
  put to the test.
falsifier: >-
  Under three quarters of the 14 true links are kept, or under three quarters of the 42 absent ones removed, or the true
  graph loses in half of the runs to the full graph or the one with forward links only.
depends_on: [friston2018/gaussian-closed-form]
check: checks/friston2018/pruning.py::network
expect: illustrated
reason: >-
  The result points the paper's way: almost every true link stays, about 86% of the absent ones go, and the true graph
  beats both rivals. Yet the search hardly ever finds the graph exactly, and with 2,048 steps it does so in about a
  fifth of the runs; by the longer note the paper misses one link. The graph, the noise and the pass marks are ours, so
  this does not check the paper's own simulation.
given:
  ΔF of the search minus a refit's:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: >-
      The search must agree with a fresh fit of the graph it ends on. Shrinking a variance to $e^{-16}$ by subtraction
      loses up to 7 of 16 digits.
  posterior of the search minus a refit's:
    equals: 0
    tolerance: 1e-8
    why: The same agreement and the same rounding, for means and covariances.
  noise intensity:
    equals: 1
    tolerance: 0.025
    why: The simulation must follow the stated dynamics. This is 5.6 standard errors for a mean of 102,400 squares.
predicts:
  share of true links kept:
    at_least: 3/4
    post_hoc: true
    why: Our reading of "largely". The share is near 1, with a standard error of about 0.001 over 50 runs.
  share of absent links removed:
    at_least: 3/4
    post_hoc: true
    why: The same pass mark. The share is near 0.86, more than 10 standard errors higher.
  share of runs won by the true graph:
    above: 1/2
    post_hoc: true
    why: Our reading of "usually". The true graph won in each of 1,000 further runs.
tags: [model-reduction, pruning, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The pass marks are marked as post hoc, since the results were known when they were set.
