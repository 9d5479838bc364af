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
predicts:
  error in ΔF:
    equals: 0
    tolerance: 1e-10
    units: nats
    why: Up to 44 log gamma functions, each below 3e3 and so rounded by under 1e-12.
  relative error in the posterior mean:
    equals: 0
    tolerance: 1e-13
    why: Adding a count to a concentration of up to 55 and taking it away again loses up to 1e-14 of that count.
  relative error in the example:
    equals: 0
    tolerance: 1e-12
    why: Sixteen log gamma functions below 20, each rounded by under 1e-14, against a ratio in exact fractions.
notes: >-
  The example has $a_0 = (1, 1, 1)$, $\tilde a_0 = (1, 1, 1/8)$ and the counts $(5, 3, 0)$. Its Bayes factor is
  $19327352832/4838528695$, so $\Delta F \approx 1.385$: doubting the outcome that never came is rewarded. Software may
  report full minus reduced, which is the first control.
cites: [friston2017curiosity]
tags: [model-reduction, closed-form, dirichlet]
