title: Minimising the standard free energy is minimising R − G
statement: >-
  The objective that variational Bayes minimises over the channel $P(y|x)$ is $$F^{\#} = \sum_{x,y}
  P(x)\,P(y|x) \log \frac{P(y|x)}{P(x,y|\theta)}.$$ Minimising it is equivalent to minimising the
  cross-entropy $H_\theta(X) = -\sum_x P(x) \log P_\theta(x)$ of the model's mixture, the divergence
  $\mathrm{KL}(P \Vert P_\theta)$, or the information difference $R - G$.
class: MODELED
source: lu2025
locator: Section 6.1, Eqs 48 and 49
scope: >-
  Finitely many instances and labels, with $P(x) > 0$, and likelihoods that are positive wherever the joint
  distribution is. The data are fixed, the channel is unrestricted, and the weights are optimised too.
falsifier: >-
  A channel with $F^{\#} < H_\theta(X)$, an E-step that does not reach equality, or a gap between $F^{\#}$ and
  $R - G$ that depends on the model.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/free_energy.py::mean_field_minimum
predicts:
  excess after an E-step:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  excess of a random channel:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  Eq 48 − H(X) − (R − G):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
notes: >-
  The check makes the equivalence exact. The least $F^{\#}$ over channels is $H_\theta(X)$, and after a weight
  update $F^{\#} = H(X) + R - G$.
covers: [eq48, eq49]
tags: [free-energy, variational-bayes, mean-field]
