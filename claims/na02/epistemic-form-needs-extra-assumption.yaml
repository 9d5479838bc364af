title: The information-gain form needs a further assumption
statement: >-
  Given $q(o,s \mid \pi) = p(o \mid s)\,q(s \mid \pi)$, expected free energy is exactly risk plus ambiguity. Writing it
  as epistemic and pragmatic value also lets $q(s \mid o,\pi)$ stand for the true posterior $p(s \mid o)$, so with a poor
  posterior the information gain is only approximate.
class: MODELED
source: na02
locator: Step 3, Honest note; The numbers, row 4; Honest fence
covers: [step3, numbers]
scope: One time step. The answer depends on what $q(s \mid o,\pi)$ denotes.
falsifier: The two forms agreeing however poor the posterior is.
depends_on: [na02/efe-decompositions-agree]
cites: [dacosta2020]
check: checks/na02/expected_free_energy.py::poor_posterior
expect: ambiguous
reason: >-
  If $q(s \mid o,\pi)$ is approximated separately, as the mention of a poor posterior suggests, the remark is right: in
  the trial the agent updates only half way, and the two forms part. If it is the conditional of the stated joint
  distribution, as in the control, the forms are identical and the second needs nothing that the first does not. On that
  reading the chapter errs on the side of caution.
over:
  states: {kind: distribution, shape: 2}
  likelihood: {kind: distribution, shape: [2, 2]}
  preferences: {kind: distribution, shape: 2, above: 0}
predicts:
  difference between the forms:
    above: 1e-12
    for: some
    units: nats
    why: One model in which the forms differ by more than rounding shows that the second is not exact.
notes: >-
  An approximation does enter if $G$ is first defined as the mean of $\ln q(s \mid \pi) - \ln p(s \mid o) - \ln p(o \mid C)$.
  But then both forms fall short of it by the same amount, the mean divergence of $q(s \mid o,\pi)$ from $p(s \mid o)$.
tags: [active-inference, expected-free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the instance is confirmed exactly. One instance is enough, so the
      models are small.
