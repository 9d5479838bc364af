title: Reweighting by the prior ratio gives the reduced posterior
statement: >-
  If $Q$ is the posterior under the full prior $P(\theta)$, the posterior $\tilde Q$ under a reduced prior
  $\tilde P(\theta)$ is given by
  $$\ln \tilde Q = \ln Q + \ln\frac{\tilde P}{P} - \ln \mathrm{E}_Q\left[\frac{\tilde P}{P}\right].$$
class: MODELED
source: friston2018
locator: Eq 10, as reported in the reading note LIT-614
covers: [eq10]
scope: >-
  The conditions of [the evidence identity](claim:friston2018/evidence-identity), and data that are possible
  under the reduced prior. Tested for a discrete $\theta$ and an exact $Q$. An approximate $Q$ passes its
  error on. Both priors and the likelihood may hold zeros. The input `reduced` is confined to what the full
  prior allows, and the data are possible under it.
falsifier: An exact posterior that, once reweighted, is not what Bayes' rule gives for the reduced prior.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/identity.py::reweighted_posterior
over:
  n: [2, 3, 40]
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
  reduced: {kind: distribution, shape: n}
where:
  - sum(prior * likelihood * reduced) > 0
predicts:
  largest error:
    equals: 0
    tolerance: 1e-13
    why: Probabilities are at most 1, and normalising 40 of them on each route costs at most some 100 roundings of 1e-16.
proof: required
notes: >-
  The example has full prior $(1/2, 1/3, 1/6)$, likelihood $(1/5, 1/2, 9/10)$ and reduced prior $(1/10, 1/5, 7/10)$.
  Its posterior $(6/25, 2/5, 9/25)$ is reweighted to $(2/75, 2/15, 21/25)$.
cites: [friston2011]
tags: [model-reduction]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record, and includes the worked example. The claim is proved for positive
      entries, and its zeros are searched.
