title: R − G never rises during a fit
statement: >-
  While EM or EnM fits a mixture model, the information difference $R - G$ keeps falling: no E-step, update of
  the weights or update of the components raises it. $R = I(X;Y)$ is the Shannon information of the channel
  $P(y|x)$, and $G$ is its [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Abstract; Sections 6.4, 7.1 and 8.1
scope: >-
  Strength $s = 1$, with $R$ computed from the channel's own marginal. Each step starts with that marginal as
  the weights. The likelihoods are refitted freely; [Gaussian ones](claim:lu2025/moments-maximise-g) and [the
  paper's examples](claim:lu2025/descent-in-examples) are tested apart. The table `joint` is proportional to
  $P(x)\,P(y|x)$, and `model` to $P(x,y|\theta)$. A likelihood may be 0 where the channel is: `joint` is set
  to 0 wherever `model` is.
falsifier: A sub-step that raises $R - G$ by more than rounding.
depends_on: [lu2025/mean-field-minimum]
check: checks/lu2025/descent.py::difference_descends
over:
  instances: [2, 3, 8]
  labels: [2, 5]
  joint: {at_least: 0, shape: [instances, labels]}
  model: {at_least: 0, shape: [instances, labels]}
where:
  - labels <= instances
  - instances * labels != 16
  - sum(joint[i] * model[i] for i in range(instances)) > 0
  - sum(joint[:, j] * model[:, j] for j in range(labels)) > 0
predicts:
  fall at each step:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
notes: >-
  After each weight update $R - G$ is the standard free energy minus the constant $H(X)$, so this is the
  classical descent property of EM in other symbols. It therefore [does not set the method
  apart](claim:lu2025/vb-convergence-theory-flawed) from variational Bayes. For other strengths, the quantity
  that falls is [$R - sG$](claim:lu2025/mid-iteration).
covers: [sec6.4]
tags: [mixtures, free-energy, variational-bayes]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record. The claim, which was sampled, is searched on all of it, and
      proved for positive entries with up to 3 instances and 2 labels. The runs on the paper's mixtures have a
      record of their own.
