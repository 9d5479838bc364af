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
  Finitely many instances and labels, all of which occur. The data are fixed, the channel is unrestricted, and
  the weights are optimised too. The table `joint` is proportional to $P(x)\,P(y|x)$, and `model` to
  $P(x,y|\theta)$. A likelihood may be 0 where the channel is: `joint` is set to 0 wherever `model` is.
falsifier: >-
  A channel with $F^{\#} < H_\theta(X)$, an E-step that does not reach equality, or a gap between $F^{\#}$ and
  $R - G$ that depends on the model.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/free_energy.py::mean_field_minimum
over:
  instances: [2, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  model: {at_least: 0, shape: [instances, labels]}
where:
  - instances == 2 * labels - 2
  - sum(joint[i] * model[i] for i in range(instances)) > 0
  - sum(joint[:, j] * model[:, j] for j in range(labels)) > 0
predicts:
  excess after an E-step:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  excess of any channel:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  Eq 48 − H(X) − (R − G):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  The check makes the equivalence exact. The least $F^{\#}$ over channels is $H_\theta(X)$, and after a weight
  update $F^{\#} = H(X) + R - G$.
covers: [eq48, eq49]
tags: [free-energy, variational-bayes, mean-field]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
