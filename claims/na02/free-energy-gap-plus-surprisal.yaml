title: Free energy is surprisal plus a gap
statement: >-
  The variational free energy $F = \mathbb{E}_q[\ln q(s) - \ln p(o,s)]$ of a belief $q$ about hidden states $s$ is
  that belief's divergence from the exact posterior, plus the surprisal of the observation $o$:
  $$F = D_{\mathrm{KL}}[q(s) \,\|\, p(s \mid o)] - \ln p(o).$$
class: MODELED
source: na02
locator: Step 1, decomposition (b); The numbers, row 1
covers: [step1, numbers]
scope: Any normalised $q$, with $p(o) > 0$. If $q$ allows a state that the posterior rules out, both sides are infinite.
falsifier: One belief, model and observation for which the two sides differ by more than rounding.
cites: [buckley2017, dacosta2020]
check: checks/na02/free_energy.py::gap_plus_surprisal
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
  With prior $(0.3, 0.7)$, likelihood $(0.9, 0.2)$ and $q = (0.5, 0.5)$, the gap is 0.0530 and the surprisal 0.8916,
  which make $F = 0.9446$ nats. Under its formula the chapter labels $-\ln p(o)$ "evidence". It is minus the log
  evidence, and the chapter's text rightly calls it surprisal.
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
