title: The converged channel covers the same region as the truth function
statement: >-
  In the author's runs with various sources and truth functions at $|s| = 1$, each converged $P(y|x)$ is
  positive on the same instances as its truth function $T(y|x)$.
class: MODELED
source: lu2021
locator: Section 5.2, last paragraph
scope: >-
  The author's variants of the grey-level example, which the paper does not specify. A label whose probability
  falls below 1e-9 is taken to cover nothing.
falsifier: >-
  One of those runs in which a label is chosen where it is false, or never chosen somewhere that it is partly
  true.
depends_on: [lu2021/rate-truth-function]
check: checks/lu2021/examples.py::supports
predicts:
  grey classes that differ:
    equals: 0
    why: A count, so it is exact.
    post_hoc: true
expect: illustrated
reason: >-
  The author's runs are not available to us. By Eq 34 a label in use covers the region of its truth function,
  so the question is whether every label stays in use. Eight evenly spaced classes do, under three sources. We
  chose them after [our first stand-in](claim:lu2021/grey-example), the control, had lost its darkest class.
notes: >-
  It is no general rule, and the paper itself [reports a label that falls out of
  use](claim:lu2021/implied-label-unused) in Example 1. The stand-in has Gaussian classes of width 16, centred
  on 16, 48 and so on to 240, which end at three widths. Its sources are level, falling linearly with
  brightness, and bell-shaped about the middle grey.
covers: [sec5.2]
tags: [rate-distortion, truth-functions]
amendments:
  - date: 2027-01-02
    reason: >-
      Leaving out the labels that fall out of use made the check true by construction. Every label now counts,
      on stand-ins for the author's runs, so the claim is illustrated where it was ambiguous.
