title: Eight fuzzy classes steer the coding of 256 grey levels
statement: >-
  When 256 grey levels are coded into eight fuzzy classes at $|s| = 1$, the converged channel follows the
  truth functions. It cannot be exactly proportional to them, so $I(X;Y) = I(Y;X_\theta)$ stays above the
  semantic information $I(X;Y_\theta)$.
class: MODELED
source: lu2021
locator: Section 5.2, Example 2 and Figure 5
scope: The truth functions of Appendix C, which our copy lacks. The text quotes no values.
falsifier: A run with the curves of Appendix C that does not show this.
depends_on: [lu2021/rate-truth-ordering]
check: checks/lu2021/examples.py::greys
predicts:
  I(Y;Xθ) less I(X;Y):
    equals: 0
    tolerance: 1e-11
    units: bits
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  I(X;Y) less I(X;Yθ):
    above: 1e-5
    units: bits
    why: Ten times the error that a duality gap of 1e-12 can leave, which is about its square root.
expect: illustrated
reason: >-
  The author's curves are not available to us. A stand-in agrees with the description:
  $I(X;Y) = I(Y;X_\theta) = 1.680$ bits, against $I(X;Y_\theta) = 1.621$. Seven classes follow their truth
  functions, and the darkest falls out of use.
notes: >-
  The stand-in has a uniform source and Gaussian truth functions that end at three widths. Their centres are
  0, 14, 34, 60, 94, 138, 192 and 255, and their widths 6, 8, 11, 15, 19, 24, 29 and 32. It was not fitted to
  any published value.
covers: [sec5.2]
tags: [rate-distortion, truth-functions]
