title: Lu's F is a cross-entropy plus a divergence of the weights
statement: >-
  For one datum $x$ and a belief $g(y)$, the variational free energy is the mean of $-\log P(x|y,\theta)$ plus
  $\mathrm{KL}(g \Vert P_Y)$, where $P_Y$ holds the model's weights. For data $P(x)$ and a channel $P(y|x)$
  with the marginal $P^{+1}(y)$, the paper's free energy is $$F = \sum_{x,y} P(x)\,P(y|x) \log
  \frac{P^{+1}(y)}{P(x,y|\theta)} = H(X|Y_\theta) + \mathrm{KL}(P_Y^{+1} \Vert P_Y),$$ where $H(X|Y_\theta)$
  is the mean of $-\log P(x|\theta_y)$. Also $-F = Q + H(Y)$, where $Q$ is the mean of $\log P(x,y|\theta)$.
class: MODELED
source: lu2025
locator: Section 6.1, Eqs 45, 46 and 50
scope: >-
  Finitely many instances and labels, all of which occur. We read the inner sum of Eq 46 over $j$, where $i$
  is printed. $H(Y)$ is the entropy of the marginal. The table `joint` is proportional to $P(x)\,P(y|x)$, and
  `model` to $P(x,y|\theta)$. A likelihood may be 0 where the channel is: `joint` is set to 0 wherever `model`
  is.
falsifier: >-
  A case in which one of the three equalities fails, or in which [Eq 43](claim:lu2025/boltzmann-minimiser) at
  the marginal is not $F$.
check: checks/lu2025/free_energy.py::decompositions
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
  residuals of Eqs 43, 45, 46 and 50:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: >-
  Each equality is correct. Whether Eq 46 is the same quantity as Eq 45 is [a separate
  claim](claim:lu2025/f-is-standard-vfe).
covers: [eq46, eq45, eq50]
tags: [free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is proved for positive
      entries, and its zeros are searched. Its residuals are one measurement. It now includes Eq 43 at the
      marginal.
