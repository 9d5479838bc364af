title: Expected free energy is, by definition, risk plus ambiguity
statement: >-
  A policy $\pi$ predicts states $q(s \mid \pi)$ and outcomes $q(o \mid \pi)$. Its expected free energy is
  $$G(\pi) = D_{\mathrm{KL}}[q(o \mid \pi) \,\|\, p(o \mid C)] + \mathbb{E}_{q(s \mid \pi)}\big[H[p(o \mid s)]\big].$$
  The first term is risk: the divergence of the predicted outcomes from the preferred ones, $p(o \mid C)$. The second is
  ambiguity: the mean entropy of the likelihood.
class: MODELED
source: na02
locator: Step 3, first formula
covers: [step3]
scope: >-
  One time step, finitely many states and outcomes, normalised preferences, and
  $q(o,s \mid \pi) = p(o \mid s)\,q(s \mid \pi)$.
falsifier: >-
  A model in which a term is negative, or in which their sum is not the mean of
  $\ln q(o \mid \pi) - \ln p(o \mid C) - \ln p(o \mid s)$ under $q(o,s \mid \pi)$.
cites: [dacosta2020, parr2022]
check: checks/na02/expected_free_energy.py::risk_plus_ambiguity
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
  each term: {at_least: 0, tolerance: 1e-12, units: nats, why: 'A divergence and an entropy are never negative, except by rounding.'}
proof: required
notes: >-
  This is true by definition, so only its consistency can be tested. The sharper test is that it
  [equals the second form](claim:na02/efe-decompositions-agree).
tags: [active-inference, expected-free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. The title says that it is a definition.
