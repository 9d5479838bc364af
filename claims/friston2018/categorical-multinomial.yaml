title: Categorical and multinomial reductions have closed forms
statement: >-
  Model reduction has a closed form when the priors and the posterior are categorical distributions, or multinomial ones.
class: MODELED
source: friston2018
locator: Table 1, which the reading note LIT-614 names but does not print
covers: [table1]
scope: >-
  It is the unknown that has these distributions, not the data. For a vector $x$ of counts, the likelihood
  must have the form $\prod_i L_i^{x_i}$, which keeps the posterior multinomial. We have not seen Table 1. The
  formulas tested, given in our notes, are derived from the evidence identity and are not taken from the
  paper. Both priors and the likelihood may hold zeros. The input `reduced` is confined to what the full prior
  allows, and the data are possible under it.
falsifier: A model in which summing over every value of the unknown gives another evidence ratio or posterior.
depends_on: [friston2018/evidence-identity, friston2018/reduced-posterior]
check: checks/friston2018/families.py::categorical_and_multinomial
over:
  n: [2, 3, 8]
  trials: [1, 3, 6]
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
  reduced: {kind: distribution, shape: n}
where:
  - n * trials <= 12
  - sum(prior * likelihood * reduced) > 0
predicts:
  error in ΔF:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Logarithms of up to about 200, rounded a few times by 3e-14.
  error in the posterior:
    equals: 0
    tolerance: 1e-13
    why: Sums of at most 64 products of at most 6 probabilities, so some 100 roundings of 1e-16.
proof: required
notes: >-
  Let $p$, $\tilde p$ and $q$ be the probabilities of one trial under the full prior, the reduced prior and the full
  posterior. For $m$ trials, $\Delta F = m \ln \sum_i q_i \tilde p_i / p_i$, and the reduced posterior has
  $\tilde q_i \propto q_i \tilde p_i / p_i$. The categorical case is $m = 1$. In the example of
  [the evidence identity](claim:friston2018/evidence-identity), three trials give a Bayes factor of $(9/5)^3$.
tags: [model-reduction, closed-form]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record, and includes the worked example. The claim is proved for positive
      entries, and its zeros are searched.
