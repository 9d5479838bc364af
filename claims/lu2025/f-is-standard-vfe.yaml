title: Lu's F is the free energy of variational Bayes
statement: >-
  For data $P(x)$ and a model $P(x,y|\theta)$ of the data and their hidden labels $y$, the quantity $$F =
  \sum_{x,y} P(x)\,P(y|x) \log \frac{P^{+1}(y)}{P(x,y|\theta)},$$ in which $P^{+1}(y)$ is the marginal of the
  channel $P(y|x)$, is the variational free energy that variational Bayes minimises, and $-F$ is the objective
  of Neal and Hinton.
class: MODELED
source: lu2025
locator: Section 6.1, from Eq 45 to Eqs 46 and 50; Section 1
scope: >-
  The standard free energy has its own belief $P(y|x)$ for each datum. Its mean over the data is the $F^{\#}$
  of Eq 48, which has $P(y|x)$ in the numerator above. The table `joint` is proportional to $P(x)\,P(y|x)$,
  and `model` to $P(x,y|\theta)$.
falsifier: >-
  A model for which $F$ differs from $F^{\#}$, or lies below the mean surprisal $-\sum_x P(x) \log
  P_\theta(x)$, which every variational free energy bounds from above.
check: checks/lu2025/free_energy.py::f_against_standard
over:
  instances: [2, 3]
  labels: [2]
  joint: {at_least: 0, shape: [instances, labels]}
  model: {above: 0, shape: [instances, labels]}
where:
  - sum(joint[i] for i in range(instances)) > 0
  - sum(joint[:, j] for j in range(labels)) > 0
given:
  standard − F − I(X;Y):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The account on this page rests on the gap being exactly the mutual information.
predicts:
  F − standard:
    equals: 0
    tolerance: 1e-12
    units: bits
    why: The tolerance is for rounding. A miss is confirmed without it.
  F − mean surprisal:
    at_least: 0
    tolerance: 1e-12
    units: bits
    why: The tolerance is for rounding. A miss is confirmed without it.
expect: refuted
erratum: error
corrected_by: lu2025/mean-field-minimum
reason: >-
  Putting the marginal in place of $P(y|x)$ takes away the mutual information: $F = F^{\#} - I(X;Y)$. The two
  agree only when the channel ignores $x$. Take the source $(1/2, 1/2)$ with the likelihoods $(0.9, 0.1)$ and
  $(0.3, 0.7)$, the exact weights $(1/3, 2/3)$ and the exact posterior. The standard free energy and the mean
  surprisal are both 1 bit, but $F$ is 0.744 bits, so $-F$ is not a lower bound on the log evidence. The
  author is free to define $F$, and only its identification with the standard quantity fails. The paper's
  "roughly speaking" covers the divergence term of Eq 46, not this gap.
notes: >-
  This claim and [the claimed flaw in variational Bayes](claim:lu2025/vb-convergence-theory-flawed) are one
  point, not two mistakes. The identity [$R - G = F - H(X|Y)$](claim:lu2025/r-minus-g-identity) holds, and [$R
  - G$ does fall](claim:lu2025/difference-monotone). But this $F$ is the standard free energy minus $I(X;Y)$,
  and the standard one never rises, so no flaw follows.


  Equation 50 has $H(Y)$ where the standard objective has $H(Y|X)$. Using one belief $g(y)$ for all the data
  in Eq 45 does not give $F$ either: with the marginal as $g$, the example has 1.33 bits.
  We know Neal and Hinton's work only through this paper.
cites: [neal-hinton, hinton1993]
covers: [eq46, eq45, eq48, eq50]
tags: [free-energy, variational-bayes]
contradicts: [na02/free-energy-bounds-surprisal]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to the bound on surprisal. This $F$ can lie below the surprisal, so it cannot be the variational
      free energy if that bound holds. The link is the ledger's, and the paper does not dispute the bound.
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, so that the counterexample is a smallest one and is
      confirmed exactly.
