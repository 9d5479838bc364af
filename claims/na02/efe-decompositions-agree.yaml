title: The two forms of expected free energy agree
statement: >-
  For a policy $\pi$, risk plus ambiguity is also minus the epistemic value minus the pragmatic value:
  $$G(\pi) = -\mathbb{E}_{q(o \mid \pi)}\big[D_{\mathrm{KL}}[q(s \mid o,\pi) \,\|\, q(s \mid \pi)]\big] - \mathbb{E}_{q(o \mid \pi)}[\ln p(o \mid C)].$$
  The first mean is the information that outcomes $o$ are expected to give about states $s$. The second is the
  expected log preference.
class: MODELED
source: na02
locator: Step 3, second formula; The numbers, row 4; Falsifier 2
covers: [step3, numbers, falsifiers]
scope: >-
  $q(o,s \mid \pi) = p(o \mid s)\,q(s \mid \pi)$, and $q(s \mid o,\pi)$ is the conditional of that joint distribution.
falsifier: One model that keeps this convention and gives the two forms different values.
depends_on: [na02/efe-risk-plus-ambiguity]
cites: [dacosta2020, parr2022]
check: checks/na02/expected_free_energy.py::two_forms
over:
  n: [2, 10]
  m: [2, 7]
  states: {kind: distribution, shape: n}
  likelihood: {kind: distribution, shape: [n, m]}
  preferences: {kind: distribution, shape: m}
where:
  - (n - 2) / 8 == (m - 2) / 5
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Terms reach about 60 nats, so rounding a sum of them costs some 1e-14.
proof: required
notes: >-
  The chapter would also count itself refuted if the works it cites used another convention. We have not read them, so
  that half of its second falsifier is untested.
tags: [active-inference, expected-free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
