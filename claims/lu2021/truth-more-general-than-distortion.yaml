title: Truth functions are more general than distortion functions
statement: >-
  Every distortion function $d$ gives a truth function $e^{-d}$, but there may be truth functions that no
  distortion function expresses. The rate-distortion function can therefore be seen as a special case of the
  rate-truth function $R(\Theta)$.
class: MODELED
source: lu2021
locator: Section 4.3, last paragraph; Section 6.1
scope: A distortion function is taken to be bounded, as in the coding theorem that Section 2.2 cites.
falsifier: >-
  A distortion whose truth table gives another rate, or a bounded one whose solution never uses a label where
  it is false.
depends_on: [lu2021/rate-truth-function]
check: checks/lu2021/rate_functions.py::generality
predicts:
  R(Θ) less R(D):
    equals: 0
    tolerance: 1e-5
    units: nats
    why: >-
      R(D) is the closed form for a binary source. A duality gap of 1e-12 fixes the rate to about its square
      root.
  probability of a false label:
    above: 0
    why: >-
      The solution for the truth table gives such labels exactly 0, so any positive value sets the two apart.
expect: ambiguous
reason: >-
  If distortions must be bounded, the claim is right. A bounded $d$ gives every label in use some probability
  at every instance, whereas a truth value of 0 forbids the pair. If any table of non-negative entries counts,
  as in the control "infinite distortions allowed", then $d = -\log T$ expresses every truth function, and the
  two theories are the same.
notes: >-
  The paper's example is the truth function of "Adult". If that is positive at each of finitely many ages, its
  distortion is bounded, and the example needs a third reading, suggested by Section 1: a distortion must be
  built from a distance between instance and label.
covers: [sec4.3, eq32, sec6.1]
tags: [rate-distortion, truth-functions]
