title: The converged channel covers the same region as the truth function
statement: >-
  In the author's runs with various sources and truth functions at $|s| = 1$, each converged $P(y|x)$ is
  positive on the same instances as its truth function $T(y|x)$.
class: MODELED
source: lu2021
locator: Section 5.2, last paragraph
scope: Labels that stay in use, which we take to mean a probability above 1e-9.
falsifier: A label in use that is chosen where it is false, or never chosen somewhere that it is partly true.
depends_on: [lu2021/rate-truth-function]
check: checks/lu2021/examples.py::supports
predicts:
  labels that differ:
    equals: 0
    why: A count, so it is exact.
  grey classes that differ:
    equals: 0
    why: A count, so it is exact.
  nested labels that differ:
    equals: 0
    why: A count, so it is exact.
expect: ambiguous
reason: >-
  The sentence reports the author's variants of the grey-level example, and it holds for any label whose
  probability stays positive. As a rule for all labels, the reading of the control "labels out of use counted
  too", it fails. With $P(x) = (0.5, 0.4, 0.1)$ and the crisp labels $\{x_1, x_2\}$, $\{x_1\}$ and $\{x_3\}$,
  the second is never chosen. The paper itself [reports such a label](claim:lu2021/implied-label-unused) in Example 1.
covers: [sec5.2]
tags: [rate-distortion, truth-functions]
