title: Precision runs from indifference to a sure choice
statement: >-
  Policies are chosen with probability $P(\pi) \propto e^{-\gamma G(\pi)}$, where $G$ is expected free energy. As the
  precision $\gamma \to 0$ all policies become equally likely, and as $\gamma \to \infty$ the one of lowest $G$ is always taken.
class: MODELED
source: na02
locator: Step 3, Policy selection; The numbers, row 6
covers: [policy-selection, numbers]
scope: >-
  Finitely many policies, each with finite $G$. If several tie for the lowest, a case that the chapter leaves out, they
  share the probability equally.
falsifier: One list of finite scores for which either limit fails.
cites: [friston2017]
check: checks/na02/policy_selection.py::limits
over:
  n: [2, 3, 4, 6, 10]
  scores: {at_least: 0, at_most: 10, shape: n}
  gamma: {above: 0}
predicts:
  residual:
    equals: 0
    tolerance: 1e-14
    why: >-
      For any two policies, $P_1 - P_2 = (P_1 + P_2)\tanh(\gamma (G_2 - G_1)/2)$. The last factor is 0 for a tie, and tends to
      0 with $\gamma$. As $\gamma$ grows it tends to 1 if the second is worse, so $P_2$ vanishes. The slack is for rounding.
  total probability: {equals: 1, tolerance: 1e-14, why: So what the worse policies lose goes to the best.}
proof: required
tags: [active-inference, policy-selection]
amendments:
  - date: 2027-01-02
    reason: >-
      Two extreme values of γ stood for the limits. The record now gives the range of cases, and an identity for every γ
      from which both limits follow.
