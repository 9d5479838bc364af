title: The incremental E-step renews one part of the channel at a time
statement: >-
  In the incremental algorithm of Neal and Hinton, an E-step updates only one $P(y_j|x)$ and leaves the others
  as they were, much as a mean-field update does.
class: MODELED
source: lu2025
locator: Section 6.1, after Eq 50
scope: >-
  We read $y_j$ as the unobserved variable that belongs to the $j$-th datum. The table `joint` is proportional
  to $P(x)\,P(y|x)$, and `model` to $P(x,y|\theta)$. A likelihood may be 0 where the channel is: `joint` is
  set to 0 wherever `model` is.
falsifier: >-
  A partial update that leaves probabilities which do not sum to 1, or that raises the standard free energy.
check: checks/lu2025/descent.py::incremental_step
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  model: {at_least: 0, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] * model[i] for i in range(instances)) > 0
  - sum(joint[:, j] * model[:, j] for j in range(labels)) > 0
predicts:
  sum of each row:
    equals: 1
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  fall of the standard free energy:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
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
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
