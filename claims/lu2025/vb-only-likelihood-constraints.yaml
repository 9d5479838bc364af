title: Variational Bayes admits only likelihoods as constraints
statement: >-
  Variational Bayes, and with it the free energy principle, is limited in that it can use only likelihood
  functions as constraints. Semantic variational Bayes can also use truth, membership, similarity and
  distortion functions. This is the third of the paper's three defects.
class: MODELED
source: lu2025
locator: Abstract; Sections 1, 8.1 and 8.2
scope: >-
  We ask whether a truth function gives a channel that the E-step of variational Bayes does not, at $s = 1$.
  The likelihoods come from the truth functions by Eq 5, and are kept when the source changes. Varying $s$ is
  [a separate advantage](claim:lu2025/method-comparison).
falsifier: A proof that Eq 20 and the E-step always give the same channel.
depends_on: [lu2025/constraint-forms-agree]
check: checks/lu2025/rate_fidelity.py::beyond_likelihoods
over:
  source: {kind: distribution, above: 0, shape: 2}
  new_source: {kind: distribution, above: 0, shape: 2}
  truth: {above: 0, at_most: 1, shape: [2, 2]}
  weights: {kind: distribution, above: 0, shape: 2}
predicts:
  Eq 20 − the E-step:
    above: 1e-12
    for: some
    why: One difference is enough, but a smaller one could be rounding.
proof: required
expect: ambiguous
reason: >-
  If it means that a constraint must be stated as a fixed likelihood, the limit is real: a truth function
  [stays valid](claim:lu2025/channel-matching) when the source changes, and then gives another channel than
  the old likelihood does. If it means that variational Bayes cannot solve a problem posed with truth
  functions, it is false. The paper's own Eq 5 turns each into a likelihood for the source at hand, as in the
  control, and [the two updates are then the same](claim:lu2025/constraint-forms-agree).
covers: [sec8.1]
tags: [variational-bayes, truth-functions, free-energy-principle]
