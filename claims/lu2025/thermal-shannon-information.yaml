title: The entropy deficit is the information that a region gives
statement: >-
  Suppose that all $G_m$ states of a molecule are equally likely beforehand. Then its region $Y$ gives as much
  information about its energy $E$ as about its state $X$, and $$I(E;Y) = I(X;Y) = \ln G_m - \frac{S}{kN},$$
  where $S$ is the entropy of the $N$ molecules. The paper calls this Shannon mutual information.
class: MODELED
source: lu2025
locator: Section 5.1, Eqs 34–36
scope: >-
  Independent classical molecules on finitely many levels, so many that entropy takes its limiting form. $I$
  is the mean divergence of the regions from the uniform prior, as Eq 34 defines it.
falsifier: Regions for which either information differs from the entropy deficit.
depends_on: [lu2025/boltzmann-entropy]
check: checks/lu2025/thermodynamics.py::thermal_mutual_information
over:
  levels: [3, 8]
  regions: [1, 4]
  shares: {kind: distribution, shape: regions}
  occupancy: {kind: distribution, shape: [regions, levels]}
  g: {kind: integer, at_least: 1, at_most: 6, shape: levels}
where:
  - levels * regions != 8
predicts:
  I(E;Y) − deficit:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  I(X;Y) − deficit:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
expect: ambiguous
reason: >-
  The equation is exact for information measured against the prior that the paper declares. It fails for the
  mutual information of the actual joint distribution, which is the control, because regions at finite
  temperatures do not average to that prior. For levels of energy 0, 1 and 2 with 1, 2 and 3 states, and two
  equal regions at $kT = 0.5$ and $kT = 2$, the mutual information is 0.126 nats and the deficit 0.506. The
  difference is the divergence from the actual marginal to the prior. $I(E;Y) = I(X;Y)$ holds on both
  readings.
covers: [eq35, eq34, eq36]
tags: [thermodynamics, information-theory]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. The
      regions need no longer be in equilibrium, as in Eq 34.
