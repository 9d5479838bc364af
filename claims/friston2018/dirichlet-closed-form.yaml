title: Dirichlet reduction is a sum of four log beta functions
statement: >-
  Let a Dirichlet prior with concentrations $a_0$ lead to the posterior $a$. Under the reduced prior $\tilde a_0$ the
  posterior is $\tilde a = a + \tilde a_0 - a_0$, and the free energy changes by
  $$\Delta F = \ln B(a_0) - \ln B(\tilde a_0) + \ln B(\tilde a) - \ln B(a),$$
  where $B$ is the multivariate beta function.
class: MODELED
source: friston2018
locator: Eq 12, as reported in the reading note LIT-614
covers: [eq12]
scope: >-
  Categorical data and positive concentrations. $\Delta F$ is reduced minus full, so that a positive value favours the
  reduced prior.
falsifier: A sequence of draws whose probabilities under the two priors have a log ratio other than $\Delta F$.
depends_on: [friston2018/evidence-identity, friston2018/reduced-posterior]
check: checks/friston2018/families.py::dirichlet
over:
  n: [2, 3, 10]
  prior: {above: 0, shape: n}
  reduced: {above: 0, shape: n}
  counts: {kind: integer, at_least: 0, shape: n}
predicts:
  error in ΔF:
    equals: 0
    tolerance: 1e-10
    units: nats
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
  relative error in the posterior:
    equals: 0
    tolerance: 1e-13
    why: An identity. The slack is for rounding, and a larger miss is worked out again exactly.
proof: required
notes: >-
  A sequence's probability is the product of its draws' predictive probabilities. So the formula is right for sequences
  of every length if it starts at 0 and, after any counts, the next draw adds the log ratio of its probabilities under
  the two priors. The error in $\Delta F$ covers both the start and the step.
  The example has $a_0 = (1, 1, 1)$, $\tilde a_0 = (1, 1, 1/8)$ and the counts $(5, 3, 0)$. Its Bayes factor is
  $19327352832/4838528695$, so $\Delta F \approx 1.385$: doubting the outcome that never came is rewarded. Software may
  report full minus reduced, which is the first control.
cites: [friston2017curiosity]
tags: [model-reduction, closed-form, dirichlet]
amendments:
  - date: 2027-01-02
    reason: >-
      Random sequences and one example gave way to a proof by induction on the draws, which covers sequences of
      every length.
