title: Eight fuzzy grey classes can be sent in about 2.3 bits
statement: >-
  When 256 grey levels are coded by eight fuzzy classes that are narrower at low brightness, the iteration
  settles in three rounds. It gives a Shannon information of $R = 2.299$ bits, a semantic information of $G =
  2.274$ bits, and an efficiency $G/R$ of 0.989.
class: MODELED
source: lu2025
locator: Section 7.2
scope: >-
  [A stand-in](claim:lu2021/grey-example), because our copy has neither the source nor the truth functions.
  Its levels are equally likely, and its bell-shaped classes widen with brightness. It was not fitted to the
  published numbers.
falsifier: Other values from the author's own source and truth functions.
depends_on: [lu2025/mid-iteration]
check: checks/lu2025/rate_fidelity.py::grey_level_code
predicts:
  G/R:
    at_least: 0.95
    post_hoc: true
    why: >-
      The paper finds an efficiency near 1, and we take near to mean within 5%. We set this after seeing the
      result, so it describes the stand-in and is no test of the paper.
  relative distance of R from its limit:
    at_most: 0.01
    post_hoc: true
    why: >-
      We take R to have settled when it is within 1% of its limit. This too was set after seeing the result.
expect: illustrated
reason: >-
  The stand-in points the same way: after three rounds $R$ is 1.837 bits, against 1.829 in the limit, and the
  efficiency is 0.999. The weights settle more slowly than $R$ does. The published values depend on the
  author's curves, so we can confirm only their arithmetic, $2.274/2.299 = 0.989$.
covers: [sec7.2]
tags: [rate-distortion, semantic-information, truth-functions]
amendments:
  - date: 2027-01-02
    reason: The bounds that were chosen after the result was known are marked as such.
