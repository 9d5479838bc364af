title: Free energy is complexity minus accuracy
statement: >-
  Let $q(s)$ be a belief about hidden states $s$, and $p(o,s)$ a model of how they give an observation $o$. The
  variational free energy $F = \mathbb{E}_q[\ln q(s) - \ln p(o,s)]$ is the cost of leaving the prior, less the fit to
  the data:
  $$F = D_{\mathrm{KL}}[q(s) \,\|\, p(s)] - \mathbb{E}_q[\ln p(o \mid s)].$$
class: MODELED
source: na02
locator: Step 1, decomposition (a)
covers: [step1]
scope: Any normalised $q$. If $q$ allows a state that $p(o,s)$ rules out, both sides are infinite.
falsifier: One belief, model and observation for which the two sides differ by more than rounding.
cites: [buckley2017, dacosta2020]
check: checks/na02/free_energy.py::complexity_minus_accuracy
over:
  n: [2, 10]
  q: {kind: distribution, shape: n}
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
where: prior @ likelihood > 0
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Terms reach about 60 nats, so rounding a sum of them costs some 1e-14.
proof: required
notes: >-
  With prior $(0.3, 0.7)$, likelihood $(0.9, 0.2)$ and $q = (0.5, 0.5)$, the complexity is 0.0872, the accuracy
  is −0.8574, and $F$ is 0.9446 nats.
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
