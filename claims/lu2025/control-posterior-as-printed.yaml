title: The posterior of the optimal channel is the tilted source
statement: >-
  Let $P(x)$ be the source, and $P(x|\theta_j)$ the likelihood of the goal that the action $a_j$ serves. With
  $m_{ij} = P(x_i|\theta_j)/P(x_i)$ and the [optimal channel](claim:lu2025/mid-iteration) $P(a|x)$ for the
  strength $s$, $$\frac{P(a_j|x_i)\,P(x_i)}{P(a_j)} = \frac{P(x_i)\,m_{ij}^s}{\sum_k P(x_k)\,m_{kj}^s}.$$
class: MODELED
source: lu2025
locator: Eqs 29 and 53, second equality
scope: Any source, goals and strength, since the paper gives no condition.
falsifier: An optimal channel whose posterior differs from the right side.
check: checks/lu2025/constrained_control.py::tilted_outcomes
predicts:
  largest difference:
    equals: 0
    tolerance: 1e-6
    why: A duality gap of 1e-12 fixes the weights to about its square root.
expect: refuted
erratum: overstated
corrected_by: lu2025/control-posterior
reason: >-
  The right side omits the channel's normaliser $Z_i$, which depends on the instance. For a uniform source on
  three instances, with the likelihoods $(0.7, 0.2, 0.1)$ and $(0.1, 0.2, 0.7)$, at $s = 1$ and for the first
  action, the left side is $(7/12, 1/3, 1/12)$ and the right side $(7/10, 1/5, 1/10)$. They agree when $Z_i$
  is constant, as it is at $s = 1$ if the source is a mixture of the likelihoods. The right side is printed
  twice and is a sensible target for control: it moves the instances towards the goals, where Bayes' rule only
  sorts them. Our [two-pasture example](claim:lu2025/two-pasture-control) uses it.
covers: [eq29, eq53]
tags: [control, active-inference]
