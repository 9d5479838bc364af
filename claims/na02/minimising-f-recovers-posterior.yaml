title: Minimising free energy finds the posterior, not the best fit
statement: >-
  Lowering $F$ by changing the belief $q$ takes $q$ towards the posterior $p(s \mid o)$, and takes $F$ down towards
  the surprisal $-\ln p(o)$. This differs from fitting the data as well as possible, because leaving the prior has a cost.
class: MODELED
source: na02
locator: Step 1, the text after each decomposition
covers: [step1]
scope: >-
  $q$ may be any distribution over the states. Within a restricted family, such as factorised beliefs, a gap can remain.
falsifier: A model in which unrestricted descent of $F$ ends at some other belief.
depends_on: [na02/bound-tight-only-at-posterior, na02/free-energy-complexity-accuracy]
cites: [buckley2017, dacosta2020]
check: checks/na02/descent.py::relaxation
predicts:
  final distance from the posterior:
    equals: 0
    tolerance: 1e-5
    why: BFGS stops at a slope of 1e-8, or where rounding hides the descent. The bound leaves a factor of 1,000 for scaling.
  final gap: {equals: 0, tolerance: 1e-9, units: nats, why: The gap is of second order in that distance.}
notes: >-
  With prior $(0.3, 0.7)$ and likelihood $(0.9, 0.2)$, descent ends at $q = (27/41, 14/41)$ with $F = 0.8916$ nats. The
  best fit is $q = (1, 0)$, with $F = 1.3093$. The chapter calls the minimiser the simplest explanation that suffices.
  Simple here means near the prior, and has nothing to do with a count of parameters.
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      A general optimiser replaces an update rule that had the posterior built in as its fixed point. It is slower and
      less precise, so there are fewer models and the bounds follow from its stopping rule.
  - date: 2027-01-04
    reason: >-
      A hunt found a seed on which the optimiser stalled short of the posterior, having drifted along a direction that
      changes no belief. The check now penalises that drift. The bounds stay, and every run tries that seed.
