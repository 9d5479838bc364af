title: At the solution, I(Y;Xθ) is the rate and is at least I(X;Yθ)
statement: >-
  For the channel that attains the rate-truth function at $|s| = 1$,
  $$R(\Theta) = I(X;Y) = I(Y;X_\theta) \ge I(X;Y_\theta).$$ The last two are means of the logarithm of the
  truth value over its average, taken across labels for $I(Y;X_\theta)$ and across instances for
  $I(X;Y_\theta)$.
class: MODELED
source: lu2021
locator: Section 4.3, Eq 37
scope: >-
  At convergence, with each average taken under the channel's own marginals. Other channels can reverse the
  inequality. A fixed point is given by its joint distribution, proportional to `weights`, and by the largest
  truth value at each instance, `peaks`. These determine the truth table. Labels out of use add nothing to any
  mean, and are left out.
falsifier: A solution at which $I(Y;X_\theta)$ differs from $I(X;Y)$, or is below $I(X;Y_\theta)$.
depends_on: [lu2021/rate-truth-function, lu2021/semantic-mutual-information]
check: checks/lu2021/rate_functions.py::ordering
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
  peaks: {above: 0, at_most: 1, shape: instances}
where:
  - instances == 2 * labels - 2
  - sum(weights[i] for i in range(instances)) > 0
  - sum(weights[:, j] for j in range(labels)) > 0
predicts:
  I(Y;Xθ) less I(X;Y):
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  I(Y;Xθ) less I(X;Yθ):
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
covers: [eq37]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      It was sampled with a solver, and is now tested at the fixed points themselves: proved for positive
      entries, with zeros searched.
