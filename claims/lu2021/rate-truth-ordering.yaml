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
  inequality.
falsifier: A solution at which $I(Y;X_\theta)$ differs from $I(X;Y)$, or is below $I(X;Y_\theta)$.
depends_on: [lu2021/rate-truth-function, lu2021/semantic-mutual-information]
check: checks/lu2021/rate_functions.py::ordering
predicts:
  I(Y;Xθ) less I(X;Y):
    equals: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  I(Y;Xθ) less I(X;Yθ):
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
covers: [eq37]
tags: [rate-distortion, semantic-information]
