title: Pruning and merging cut a mixture of 8 components to the true 5
statement: >-
  A Gaussian mixture with 8 components, fitted to data from 5 clusters, is cut down to 5 components by keeping those
  reductions that raise its free energy, together with a rule that merges components lying close to each other.
class: MODELED
source: friston2018
locator: Simulation named in the reading note LIT-614; Section 6.2 by the longer note, NOTE-477
covers: [sec6.2]
scope: >-
  A stand-in of our own: 5 clusters of 40 points, with unit variance, on a circle of radius 5. The variational fit
  knows that variance, has a flat Dirichlet prior on the weights and $N(0, 25 I)$ on the means, and has a hard start:
  each point is given wholly to the nearest of 8 centres chosen by k-means++.
  After every 20 sweeps a component is dropped if lowering its prior concentration from 1 to 1/8 raises
  the free energy. Failing that, two components merge if they are under 3 nats apart in KL divergence. The reading
  note omits the merging; [the longer note](source:lit614) reports it from the paper, with that threshold.
falsifier: The procedure ends with some other number of components in half of the runs or more.
depends_on: [friston2018/dirichlet-closed-form]
check: checks/friston2018/mixture.py::clusters_found
expect: illustrated
reason: >-
  This shows only that the outcome is attainable. Neither note gives a reduced Dirichlet prior or the length of the fits, so
  we tried the six procedures listed in our notes, at two lengths each, and **the trial is the most successful of
  them**. About 95% of its runs end with 5 components, a figure to be read as a best case. With $e^{-16}$ in place
  of 1/8 it is about 70%, and without merging about 20%. This does not check the paper's own simulation.
given:
  slope of the free energy at a converged fit:
    equals: 0
    tolerance: 1e-4
    units: nats
    why: >-
      What is pruned must be a variational optimum. A difference over a step of 1e-6 magnifies the rounding of a free
      energy near 1e3 to about 1e-6.
predicts:
  share of runs with 5 components:
    above: 1/2
    post_hoc: true
    why: Our reading of "usually". At a rate near 0.95, 100 runs fall short far less than once in a million.
  share of runs with 5 occupied components:
    above: 1/2
    post_hoc: true
    why: The same pass mark, with empty components left out, so that fitting alone has a chance to meet it.
notes: |
  The reading note lists this example under the priors $N(0, e^{-16})$, which cannot apply as they stand to Dirichlet
  weights. These are the shares of 400 runs that ended with 5 components under each setting of the same check, with
  standard errors of up to 2.5 points:

  - concentration 1/8, with merging: 95% (94% with 200 sweeps in place of 20);
  - concentration $e^{-16}$, with merging: 68% (63%);
  - concentration 1/8 alone: 22% (59%);
  - concentration $e^{-16}$ alone: 8% (33%);
  - merging alone: 18% (2%), though 74% (67%) had 5 occupied components;
  - neither: none, though 1% (31%) had 5 occupied components.

  So both concentrations meet the pass mark when there is merging. The control without merging misses it only because
  the fits are short, and merging alone usually finds the 5 clusters too, though it leaves empty components behind.

  These shares, the 22% and 18% among them, belong to the hard start. With each point's responsibilities drawn from a
  flat Dirichlet instead, 100 runs of 20 sweeps gave 46% for concentration 1/8 alone, 7% for merging alone, and 97% for
  both.
tags: [model-reduction, pruning, mixtures, dirichlet]
amendments:
  - date: 2027-01-02
    reason: >-
      The scope names the hard nearest-centre start, on which the shares in the notes depend, and the pass marks are
      marked as post hoc.
