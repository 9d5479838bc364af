title: A mixture's misfit splits into R − G and the weights' movement
statement: >-
  Just after an E-step, the divergence from the data $P(x)$ to the model's mixture $P_\theta(x)$ is
  $$\mathrm{KL}(P \Vert P_\theta) = R - G + \mathrm{KL}(P_Y^{+1} \Vert P_Y),$$ where $P_Y$ holds the model's
  weights and $P_Y^{+1}$ the marginal of the new channel. $R = I(X;Y)$ is the Shannon information of the
  channel $P(y|x)$, and $G$ is its [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Section 4.1, Eq 25
scope: >-
  An exact E-step, with $R$ computed from the new channel's own marginal. We did not have Appendix C, which
  gives the proof. The table `model` is proportional to $P(x,y|\theta)$, and `misfit` to $P(x)/P_\theta(x)$.
  The weights and the mixture are positive, but a likelihood may be 0.
falsifier: A model for which the two sides differ after an E-step.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/mixtures.py::divergence_parts
over:
  instances: [2, 8]
  labels: [2, 5]
  model: {at_least: 0, shape: [instances, labels]}
  misfit: {above: 0, shape: instances}
where:
  - instances == 2 * labels - 2
  - sum(model[i] for i in range(instances)) > 0
  - sum(model[:, j] for j in range(labels)) > 0
predicts:
  residual of Eq 25:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq25]
tags: [mixtures, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
