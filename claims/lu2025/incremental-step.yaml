title: The incremental E-step renews one part of the channel at a time
statement: >-
  In the incremental algorithm of Neal and Hinton, an E-step updates only one $P(y_j|x)$ and leaves the others
  as they were, much as a mean-field update does.
class: MODELED
source: lu2025
locator: Section 6.1, after Eq 50
scope: We read $y_j$ as the unobserved variable that belongs to the $j$-th datum.
falsifier: >-
  A partial update that leaves probabilities which do not sum to 1, or that raises the standard free energy.
check: checks/lu2025/free_energy.py::incremental_step
predicts:
  distance of a row's sum from 1:
    equals: 0
    tolerance: 1e-14
    why: A probability formed by a few products and sums is good to some tens of rounding errors of 1e-16.
  change in the standard free energy:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
expect: ambiguous
reason: >-
  If $y_j$ is one of several unobserved variables, as the comparison with mean-field updates suggests, the
  sentence describes a valid step: it renews the whole distribution of labels for one datum. If $y_j$ is one
  label of the mixture, as it is elsewhere in the paper and in the control, renewing it alone leaves a channel
  whose rows do not sum to 1. We have not read the cited work, so the check tests the step and not the
  attribution.
cites: [neal-hinton, beal-variational-bayes]
covers: [sec6.1]
tags: [mixtures, mean-field]
