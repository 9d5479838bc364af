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
predicts:
  distance from uniform at small γ:
    equals: 0
    tolerance: 1e-11
    why: Scores differ by at most 10 nats, so at γ = 1e-12 the weights differ by at most 1e-11.
  distance from the best at large γ:
    equals: 0
    tolerance: 1e-15
    why: A worse policy trails by at least 0.1 nats, so at γ = 1000 its weight is at most $e^{-100}$. The rest is rounding.
tags: [active-inference, policy-selection]
