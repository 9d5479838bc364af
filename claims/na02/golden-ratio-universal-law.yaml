title: The golden ratio is a universal law of natural design
statement: Nature in general is built on the golden ratio $\varphi = (1 + \sqrt{5})/2$.
class: INADMISSIBLE
source: na02
locator: The worked example, UNEARNED; Recorded INADMISSIBLE / NEGATIVE, row 1
covers: [worked-example, recorded-claims]
cites: [douady1992]
check: checks/na02/phyllotaxis.py::cherry_picking
expect: illustrated
reason: >-
  The chapter rejects this as worded, because it names no mechanism, no domain and nothing that could count against
  it, and lives on selected examples. No computation can decide such a claim. This one shows how cheap the examples
  are, and so supports the rejection. Give an object ten random lengths, spread evenly in logarithm from 1 to 10,
  and about 7 times in 10 some ratio of them is within 2% of $\varphi$. The number 1.5 turns up slightly more often.
predicts:
  share that show φ: {above: 0.5, why: 'Examples are cheap if most random objects supply one. Sampling moves the share by under 0.02, bar one run in a million.'}
  excess over the share that show 1.5:
    at_most: 0
    tolerance: 0.04
    why: >-
      Random lengths do not favour $\varphi$. By Hoeffding's inequality, 20,000 objects give an excess this large less than once
      in a million.
notes: >-
  Even the mechanism that does give the golden angle [can give
  another](claim:na02/douady-couder-no-other-stable-pattern).
tags: [phyllotaxis, golden-ratio]
