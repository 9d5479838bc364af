title: What VBEM computes is the least variational free energy
statement: >-
  The results that variational Bayesian EM (VBEM) calculates are correct. Its objective is the variational
  free energy $\mathrm{E}_g \log [g/P(x,y,\theta)]$, for a belief $g$ about the labels and, unlike the paper's
  own method, about the parameters too.
class: MODELED
source: lu2025
locator: Section 6.1, Eq 45 and after Eq 50; Section 8.2
scope: >-
  The paper gives no equations for VBEM, so we take the usual ones for Gaussian components: Dirichlet weights,
  and a normal-gamma law for each mean and precision. There are `size` data on the integers from 0 up, whose
  labels have the joint distribution proportional to `joint`. The rows of `prior` and `rival` are a belief's
  concentrations, strengths, shapes and rates.
falsifier: >-
  A belief whose free energy per datum, worked out from the definition, is not VBEM's value plus its
  divergence from VBEM's belief per datum. Or scores for the E-step that differ from the mean of $\log
  P(x,y|\theta)$ by more than a constant.
check: checks/lu2025/variational.py::vbem_bound
over:
  instances: [3]
  labels: [2]
  joint: {above: 0, shape: [instances, labels]}
  size: {at_least: 1, at_most: 100}
  prior: {at_least: 0.1, at_most: 10, shape: [4, labels]}
  prior_centre: {at_least: -5, at_most: 5, shape: labels}
  rival: {at_least: 0.1, at_most: 10, shape: [4, labels]}
  rival_centre: {at_least: -5, at_most: 5, shape: labels}
predicts:
  residuals:
    equals: 0
    tolerance: 1e-9
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  The identity is ours. A divergence is never negative, so it shows that no belief of this family has less
  free energy than VBEM's, and that the update of the belief cannot raise it. The closed form of the
  divergence is the textbook one, and that it is never negative is not proved again here.
cites: [beal-variational-bayes]
covers: [sec6.1]
tags: [variational-bayes, free-energy, mixtures, gaussian]
