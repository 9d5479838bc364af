title: The free energy principle maximises H(X|Y) too
statement: >-
  The principle of maximum entropy and the free energy principle both maximise the Shannon conditional entropy
  $H(X|Y)$. The second adds a criterion of maximum likelihood.
class: MODELED
source: lu2025
locator: Sections 6.3 and 9
scope: >-
  We test the half about free energy, with [the standard free energy](claim:lu2025/mean-field-minimum), since
  [the paper's $F$](claim:lu2025/f-decomposition) has no term in $H(X|Y)$. The model, proportional to `model`,
  fits the source exactly. Its posterior, which minimises the free energy, is compared with any other
  `channel`.
falsifier: >-
  A channel with a greater $H(X|Y)$ than the minimiser's, and no greater cross-entropy $H(X|Y_\theta)$.
depends_on: [lu2025/mean-field-minimum]
check: checks/lu2025/free_energy.py::entropy_at_the_minimum
over:
  instances: [2, 3]
  labels: [2]
  model: {above: 0, shape: [instances, labels]}
  channel: {kind: distribution, above: 0, shape: [instances, labels]}
predicts:
  lead in H(X|Y), plus the rival's extra cross-entropy:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
expect: ambiguous
reason: >-
  The sentence names no constraint. After a weight update the standard free energy is $H(X) + H(X|Y_\theta) -
  H(X|Y)$, so its minimiser has the greatest $H(X|Y)$ among the channels with no more cross-entropy. That is
  the sense in which Jaynes maximises entropy, and on it the claim is true. Without the constraint, as in the
  control, it is false: a channel that ignores $x$ has the greatest $H(X|Y)$, and is not in general the
  minimiser.
cites: [jaynes1957]
covers: [sec6.3]
tags: [free-energy-principle, maximum-entropy]
