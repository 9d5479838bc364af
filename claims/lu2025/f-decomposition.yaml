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
  Finitely many instances and labels, with $P(x) > 0$, and likelihoods that are positive wherever the joint
  distribution is. We read the inner sum of Eq 46 over $j$, where $i$ is printed. $H(Y)$ is the entropy of the
  marginal.
falsifier: A case in which one of the three equalities fails.
check: checks/lu2025/free_energy.py::decompositions
predicts:
  residual of Eq 45:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  residual of Eq 46:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
  residual of Eq 50:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 40 terms with logarithms below 100, so rounding stays under this.
notes: >-
  Each equality is correct. Whether Eq 46 is the same quantity as Eq 45 is [a separate
  claim](claim:lu2025/f-is-standard-vfe).
covers: [eq46, eq45, eq50]
tags: [free-energy, variational-bayes]
