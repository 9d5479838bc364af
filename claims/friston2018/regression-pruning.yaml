title: Pruning finds most of the real regressors among 20
statement: >-
  In a simulated regression with 20 regressors, switch a coefficient off, by giving it the prior $N(0, e^{-16})$,
  whenever that raises the free energy. What is left is largely the set of regressors with a real effect.
class: MODELED
source: friston2018
locator: Simulation named in the reading note LIT-614; Section 6.1 by the longer note, NOTE-477
covers: [sec6.1]
scope: >-
  A stand-in of our own: 100 observations with unit noise, and orthogonal regressors of squared length 100. Ten
  coefficients are drawn from $N(0, 1)$ and ten are zero. The full prior is $N(0, I)$, and the search removes one
  regressor at a time.
falsifier: >-
  Under three quarters of the real regressors are kept, or under three quarters of the spurious ones removed, or the
  search departs from the rule that orthogonality implies.
depends_on: [friston2018/gaussian-closed-form]
check: checks/friston2018/pruning.py::regression
expect: illustrated
reason: >-
  The result points the paper's way: in expectation 83% of the real regressors stay and 97% of the spurious ones go.
  All 20 decisions are right in only about 11% of runs, mostly because small effects are lost; by the longer note the
  paper loses one too. The design and the pass mark of three quarters are ours, so this does not check the paper's
  own simulation.
predicts:
  share of real regressors kept:
    at_least: 3/4
    post_hoc: true
    why: Our reading of "largely". Normal tails give 0.83, which is 9 standard errors higher for 2,000 coefficients.
  share of spurious regressors removed:
    at_least: 3/4
    post_hoc: true
    why: The same pass mark. Normal tails give 0.97, over 50 standard errors higher.
  decisions against the z-score rule:
    equals: 0
    units: decisions
    why: With orthogonal regressors each decision is a comparison of two normal densities, whatever the order of search.
tags: [model-reduction, pruning, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The pass marks are marked as post hoc, since the results were known when they were set.
