title: Equation 25 proves that a mixture model converges to its data
statement: >-
  [Equation 25](claim:lu2025/kl-decomposition) can be used to prove the convergence of mixture models. The
  M2-step maximises $G$, and the other steps minimise $R - G$ and the divergence of the weights, so the
  divergence from the data to the model can come close to 0.
class: MODELED
source: lu2025
locator: Section 4.1, after Eq 25
scope: >-
  We read convergence as the argument's last step does, as a divergence near 0, and the $H(P \Vert P_\theta)$
  there as that divergence. The components are Gaussian, and the data are a mixture of two Gaussians, so 0 can
  be reached. We fit the exact distribution on the integers from −150 to 300.
falsifier: A fit in which every step has done all that it can, while the divergence stays away from 0.
depends_on: [lu2025/kl-decomposition]
check: checks/lu2025/mixtures.py::terms_at_rest
given:
  last change in R − G:
    equals: 0
    tolerance: 1e-12
    units: bits
    why: The fit has come to rest, up to rounding.
  divergence of the weights:
    equals: 0
    tolerance: 1e-12
    units: bits
    why: The weights have settled, up to rounding.
predicts:
  divergence from the data:
    at_most: 1e-3
    units: bits
    post_hoc: true
    why: The paper gives no number for close to 0. Any bound under 0.24 bits gives the same status.
expect: refuted
erratum: overstated
corrected_by: lu2025/difference-monotone
reason: >-
  Each step minimises over one part of the model with the rest held fixed. That shows that the divergence
  never rises, and so that it has a limit, but not that the limit is 0. From [the start that leads to a local
  optimum](claim:lu2025/global-convergence), E3M comes to rest with settled weights and $R - G$ at 0.246 bits.
  The two claims share this one counterexample. If the sentence means only that the divergence settles, or
  that some start brings it to 0, it is true. The author rests global convergence on experiments, and not on
  this argument.
covers: [eq25]
tags: [mixtures, gaussian]
