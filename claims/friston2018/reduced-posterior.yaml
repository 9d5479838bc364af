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
  The conditions of [the evidence identity](claim:friston2018/evidence-identity), and data that are possible under the
  reduced prior. Tested for a discrete $\theta$ and an exact $Q$. An approximate $Q$ passes its error on.
  Where `zeros` is 1, one value is ruled out by both priors, one by the reduced prior, and one by the data.
falsifier: An exact posterior that, once reweighted, is not what Bayes' rule gives for the reduced prior.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/identity.py::reweighted_posterior
over:
  n: [2, 3, 5, 12, 40]
  zeros: [0, 1]
  prior: {kind: distribution, above: 0, shape: n}
  likelihood: {above: 0, at_most: 1, shape: n}
  reduced: {kind: distribution, above: 0, shape: n}
where: zeros * (n - 5) == 0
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
      The range moved into the record so that the claim can be proved, which covers the worked example too. One
      pattern of zeros is proved, in place of random patterns.
