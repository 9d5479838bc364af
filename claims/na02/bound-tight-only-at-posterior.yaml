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
      By Pinsker's inequality the gap is at least half the squared $L^1$ distance from the posterior, a floor that is
      positive for every other belief. The slack is for rounding.
tags: [free-energy, variational-bayes]
