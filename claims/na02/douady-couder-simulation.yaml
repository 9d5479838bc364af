title: The golden angle emerges from repulsion and drift
statement: >-
  Once a period, put a particle on a circle where the repulsion of the earlier ones is least, and let them all drift
  outward. Let $G_{\mathrm{DC}}$ be the drift in one period, relative to the circle's radius. As it is lowered, the angle between
  successive particles approaches the golden angle, and the numbers of spirals in the two directions (the parastichy pair)
  are consecutive Fibonacci numbers. The golden ratio is nowhere in the rules.
class: MODELED
source: na02
locator: The worked example; The numbers, row 8 (the numerical model)
covers: [worked-example, numbers]
scope: >-
  The chapter gives no equations, so the details are ours. $G_{\mathrm{DC}}$ falls from 1 to 0.01, halving every 20 periods, and is
  then held for 100. Speed is proportional to radius, or constant. The pair energy at distance $d$ is $1/d$, $1/d^3$, $1/d^5$
  or $e^{-d/0.1}$.
falsifier: >-
  A slow ramp to $G_{\mathrm{DC}} = 0.01$ or below that ends more than 0.1° from the golden angle, or that passes
  through a pair that is not Fibonacci's.
cites: [douady1992, douady1996]
check: checks/na02/phyllotaxis.py::ramp
predicts:
  distance from the golden angle:
    at_most: 0.1
    units: degrees
    post_hoc: true
    why: This tells the golden angle from its rational neighbours, 8/21 and 13/34 of a turn, which are 0.36° and 0.14° away.
  distance at still lower G:
    at_most: 0.1
    units: degrees
    post_hoc: true
    why: The same bound, for dipoles down to 0.003, so that the result does not hang on where the ramp stops.
  patterns that are not Fibonacci: {equals: 0, units: patterns, why: Each parastichy pair must be two consecutive Fibonacci numbers.}
given:
  distance from a perfect spiral:
    at_most: 0.01
    units: degrees
    why: >-
      The simulated angle must agree with the balance of forces in an endless spiral, which is solved separately, to a tenth
      of the precision that is claimed.
notes: >-
  The approach is not monotonic. The angle swings about its limit, and crosses it near $G_{\mathrm{DC}} = 0.5$ while the pair is
  still (1, 2), which is why the pair is tested as well. For dipoles it is still 0.14° away at 0.015, and
  0.06° at 0.01. A different history
  [leads to a different spiral](claim:na02/douady-couder-no-other-stable-pattern).
tags: [phyllotaxis, golden-ratio]
amendments:
  - date: 2027-01-02
    reason: >-
      The two bounds of 0.1° are marked post hoc, since the simulated angles were known when they were set.
