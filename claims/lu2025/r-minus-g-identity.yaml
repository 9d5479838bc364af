title: The information difference is Lu's F minus a conditional entropy
statement: >-
  Let $R = I(X;Y)$ be the Shannon information of a channel $P(y|x)$, and $G$ its [semantic
  information](claim:lu2025/semantic-information-forms) under the likelihoods $P(x|\theta_y)$. Then $$R - G =
  H(X|Y_\theta) - H(X|Y) = F - H(X|Y),$$ where $H(X|Y_\theta)$ is the mean of $-\log P(x|\theta_y)$ and $F$ is
  [the paper's free energy](claim:lu2025/f-decomposition), read after the model's weights $P(y)$ have been set
  to the channel's marginal.
class: MODELED
source: lu2025
locator: Section 6.1, Eq 47; Abstract
scope: >-
  Finitely many instances and labels, all of which occur. The channel is arbitrary. The table `joint` is
  proportional to $P(x)\,P(y|x)$, and `model` to $P(x,y|\theta)$. A likelihood may be 0 where the channel is:
  `joint` is set to 0 wherever `model` is.
falsifier: A channel and likelihoods for which the two sides differ, with the weights equal to the marginal.
depends_on: [lu2025/f-decomposition, lu2025/semantic-information-forms]
check: checks/lu2025/free_energy.py::difference_identity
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
  (R − G) − (F − H(X|Y)):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  This is the paper's central identity. It holds, and [$R - G$ does fall](claim:lu2025/difference-monotone)
  during a fit. But this $F$ [is not the standard free energy](claim:lu2025/f-is-standard-vfe) $F^{\#}$: it
  equals $F^{\#} - I(X;Y)$. Substituting gives $R - G = F^{\#} - H(X)$, a form that the paper does not print.
  Since the data fix $H(X)$, the fall of $R - G$ is the familiar fall of the standard free energy, and [no
  flaw in variational Bayes follows](claim:lu2025/vb-convergence-theory-flawed).
covers: [eq47]
tags: [free-energy, variational-bayes, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched.
