title: The bound is tight only at the exact posterior
statement: >-
  The gap between free energy and surprisal, $F[q,o] + \ln p(o)$, is zero when the belief $q(s)$ is the posterior
  $p(s \mid o)$, and positive for any other belief.
class: MODELED
source: na02
locator: Step 1; The numbers, row 2
covers: [step1, numbers]
scope: Any normalised $q$ over finitely many states, with $p(o) > 0$.
falsifier: A gap at the posterior, or another belief with none.
depends_on: [na02/free-energy-gap-plus-surprisal]
cites: [buckley2017]
check: checks/na02/free_energy.py::tightness
over:
  n: [2, 10]
  q: {kind: distribution, shape: n}
  prior: {kind: distribution, shape: n}
  likelihood: {at_least: 0, at_most: 1, shape: n}
where: prior @ likelihood > 0
predicts:
  gap at the posterior:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Terms reach about 60 nats, so rounding a sum of them costs some 1e-14.
  gap elsewhere, less the floor:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: >-
      The floor is $\sum_s (\sqrt{q(s)} - \sqrt{p(s \mid o)})^2$, a squared Hellinger distance, which is
      positive for every other belief. The slack is for rounding.
proof: required
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. The floor is
      Hellinger's distance in place of Pinsker's, since that can be proved at both sizes.
