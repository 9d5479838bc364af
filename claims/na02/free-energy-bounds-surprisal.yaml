title: Free energy bounds surprisal
statement: >-
  Whatever belief $q$ is held about the hidden states, its variational free energy is at least the surprisal of the
  observation: $F[q,o] \ge -\ln p(o)$.
class: MODELED
source: na02
locator: Step 1, decomposition (b); The numbers, rows 1 and 2; Falsifier 1
covers: [step1, numbers, falsifiers]
scope: >-
  Any normalised $q$, with $p(o) > 0$. If $q$ allows a state that the model rules out, $F$ is infinite and the bound
  stands.
falsifier: One belief, model and observation with $F < -\ln p(o)$.
depends_on: [na02/free-energy-gap-plus-surprisal]
cites: [buckley2017, dacosta2020]
check: checks/na02/free_energy.py::bound_gap
over:
  n: [2, 3, 4, 6, 10]
  q: {kind: distribution, shape: n}
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
where: prior @ likelihood > 0
predicts:
  gap:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The gap is a divergence, so only rounding, some 1e-14 on terms of up to 60 nats, can take it below zero.
proof: required
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
