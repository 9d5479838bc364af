title: The evidence ratio is the posterior mean of the prior ratio
statement: >-
  Let two models of data $y$ share a likelihood, and differ only in their priors: the full $P(\theta)$ and the reduced
  $\tilde P(\theta)$. Then the ratio of their evidences is
  $$\frac{\tilde P(y)}{P(y)} = \int P(\theta \mid y)\,\frac{\tilde P(\theta)}{P(\theta)}\,d\theta,$$
  where $P(\theta \mid y)$ is the exact posterior of the full model.
class: MODELED
source: friston2018
locator: Eqs 6-8, named in the reading note LIT-614; the formula is from the longer note, NOTE-477
covers: [eq6, eq7, eq8]
scope: >-
  Proper priors, $P(y) > 0$, and a reduced prior that gives no mass to what the full prior rules out. The
  reading note leaves this last condition unstated. Tested for a discrete $\theta$. Both priors and the
  likelihood may hold zeros. The input `reduced` is confined to what the full prior allows, and the data are
  possible under it.
falsifier: A pair of models within that scope for which the two sides differ.
check: checks/friston2018/identity.py::evidence_ratio
over:
  n: [2, 3, 40]
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
  reduced: {kind: distribution, shape: n}
where:
  - sum(prior * likelihood * reduced) > 0
predicts:
  relative error:
    equals: 0
    tolerance: 1e-13
    why: Each route sums at most 40 terms, none negative, so it loses at most some 100 roundings of 1e-16.
proof: required
notes: >-
  In the example $\theta$ takes three values, with full prior $(1/2, 1/3, 1/6)$, likelihood $(1/5, 1/2, 9/10)$ and
  reduced prior $(1/10, 1/5, 7/10)$. The evidences are $5/12$ and $3/4$, and both sides are $9/5$. The condition on
  the support is needed: change the full prior to $(1/2, 1/2, 0)$,
  and the integral is $12/35$ while the ratio is $15/7$.
cites: [friston2011]
tags: [model-reduction, model-evidence]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record, and includes the worked example. The claim is proved for positive
      entries, and its zeros are searched.
