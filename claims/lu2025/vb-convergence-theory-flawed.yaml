title: The convergence theory of variational Bayes is flawed
statement: >-
  Variational Bayes gives correct results, but the theory of its convergence is flawed, because the
  variational free energy can rise while a mixture model converges. This is the first of three defects that
  the paper finds in the free energy principle.
class: MODELED
source: lu2025
locator: Sections 1, 6.1, 8.1 and 9
scope: >-
  The free energy of that theory: [$F^{\#}$ of Eq 48](claim:lu2025/mean-field-minimum), the mean of $\log
  [P(y|x)/P(x,y|\theta)]$ for a belief $P(y|x)$ and a model $P(x,y|\theta)$. The steps renew the channel, the
  weights and the likelihoods, each from any state with positive entries. The table `joint` is proportional to $P(x)\,P(y|x)$, and
  `model` to $P(x,y|\theta)$.
falsifier: >-
  A proof that no step can raise that free energy, borne out on [the paper's own
  examples](claim:lu2025/descent-in-examples).
check: checks/lu2025/descent.py::free_energy_rises
over:
  instances: [2, 3, 8]
  labels: [2, 5]
  joint: {above: 0, shape: [instances, labels]}
  model: {above: 0, shape: [instances, labels]}
where:
  - instances * labels <= 16
predicts:
  fall at each step:
    below: -1e-12
    for: some
    units: nats
    why: One rise would be enough, but a smaller one could be rounding.
proof: required
expect: refuted
erratum: error
corrected_by: lu2025/difference-monotone
reason: >-
  The author is right that [the $F$ of Eq 46](claim:lu2025/f-decomposition) can rise, as the control shows,
  and grants that variational Bayes in practice lowers $F^{\#}$. But $F^{\#}$ is also the free energy of the
  theory, and it cannot rise: the E-step minimises it over the channel with the model fixed, and the M-step
  over the model with the channel fixed. On the mixture of Table 4, from iteration 2 to 18, $F$ rises from
  5.842 to 5.957 bits while $F^{\#}$ falls from 6.568 to 6.544. The conclusion comes from [taking $F$ for the
  standard free energy](claim:lu2025/f-is-standard-vfe), and is not a separate mistake.
notes: >-
  What stands: [$R - G = F - H(X|Y)$](claim:lu2025/r-minus-g-identity) holds, [$R - G$ does
  fall](claim:lu2025/difference-monotone), and [the reported rise of $F$](claim:lu2025/table4-example) is
  real. But $F = F^{\#} - I(X;Y)$, so $F$ rises whenever the mutual information falls faster than $F^{\#}$
  does, and no flaw in variational Bayes follows.


  The proof on this page lets the likelihoods take any form. The step that refits [Gaussian
  components](claim:lu2025/moments-maximise-g), and that of [variational Bayesian
  EM](claim:lu2025/vbem-free-energy), have their own.


  The paper also observes that $Q$, the mean of $\log P(x,y|\theta)$, can fall from one iteration to the next.
  That is so, but the classical proof needs only that an M-step does not lower $Q$ with the channel held
  fixed.
cites: [neal-hinton, beal-variational-bayes]
covers: [sec6.1]
tags: [free-energy, variational-bayes, free-energy-principle]
amendments:
  - date: 2027-01-02
    reason: >-
      The refutation is now the proof that the falsifier asks for, where it was a failure to find a rise. The
      runs on the paper's examples have a record of their own.
