title: The posterior of the optimal channel is the tilted source
statement: >-
  Let $P(x)$ be the source, and $P(x|\theta_j)$ the likelihood of the goal that the action $a_j$ serves. With
  $m_{ij} = P(x_i|\theta_j)/P(x_i)$ and the [optimal channel](claim:lu2025/mid-iteration) $P(a|x)$ for the
  strength $s$, $$\frac{P(a_j|x_i)\,P(x_i)}{P(a_j)} = \frac{P(x_i)\,m_{ij}^s}{\sum_k P(x_k)\,m_{kj}^s}.$$
class: MODELED
source: lu2025
locator: Eqs 29 and 53, second equality
scope: >-
  Any source, goals and strength, since the paper gives no condition. We try $s = 1$ with a uniform source and
  two goals that mirror each other, for which equal weights are optimal by symmetry.
falsifier: An optimal channel whose posterior differs from the right side.
check: checks/lu2025/constrained_control.py::tilted_outcomes
over:
  instances: [2, 3]
  likelihood: {kind: distribution, above: 0, shape: instances}
predicts:
  left side − right side:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: overstated
corrected_by: lu2025/control-posterior
reason: >-
  The right side omits the channel's normaliser $Z_i$, which depends on the instance. The two sides agree when
  $Z_i$ is constant, as it is at $s = 1$ if the source is a mixture of the likelihoods. The right side is
  printed twice and is a sensible target for control: it moves the instances towards the goals, where Bayes'
  rule only sorts them. Our [two-pasture example](claim:lu2025/two-pasture-control) uses it.
covers: [eq29, eq53]
tags: [control, active-inference]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
