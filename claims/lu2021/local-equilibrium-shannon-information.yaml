title: Maximum entropy in physics is minimum mutual information
statement: >-
  [Equation 47](claim:lu2021/local-equilibrium-entropy) shows that the law of maximum entropy can be restated
  as a law of minimum mutual information between a particle's energy and its region. The information in
  question can be written as the semantic information $I(X;Y_\theta)$.
class: MODELED
source: lu2021
locator: Section 4.6, the sentence after Eq 47
scope: >-
  Information is measured from the prior that the section declares, the share of states on each energy level.
falsifier: A local equilibrium in which that information differs from $I(X;Y_\theta)$.
depends_on: [lu2021/local-equilibrium-entropy]
check: checks/lu2021/physics.py::minimised_information
over:
  levels: [2, 5, 8]
  regions: [2, 3, 5]
  shares: {kind: distribution, shape: regions}
  temperatures: {at_least: 0.1, at_most: 10, shape: regions}
  energies: {at_least: 0, at_most: 3, shape: levels}
  g: {kind: integer, at_least: 1, at_most: 32, shape: levels}
where:
  - levels + 1 <= 2 * regions <= levels + 2
predicts:
  residual:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
expect: ambiguous
reason: >-
  As the mean divergence of the regions from the declared prior, the information is exactly $I(X;Y_\theta)$,
  and raising the entropy lowers it. As Shannon's information of the actual joint distribution, the control's
  reading, it is not. Two regions at one temperature, with Boltzmann factors $(1, 1/3)$, have $I(X;Y) = 0$ but
  $I(X;Y_\theta) = 0.131$ nats. Eq 47 stands on either reading.
notes: The two differ by the divergence of the actual distribution of energies from the prior.
covers: [eq47]
tags: [thermodynamics, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The narrower reading, which was sampled, is now searched, and proved for the two smaller sizes.
      The range includes the case of one temperature.
