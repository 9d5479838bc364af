title: Repelling drops arrange themselves at the golden angle
statement: >-
  Drops of ferrofluid fall at regular intervals on the centre of a dish of oil. A magnetic field makes them repel each other and
  drift outward. As $G_{\mathrm{DC}} = v_0 T/r_0$ is lowered, they form spirals in Fibonacci numbers, and the angle from
  one drop to the next nears the golden angle of 137.5°. Here $v_0$ is the speed of drift, $T$ the interval, and $r_0$ the
  radius at which a drop starts.
class: OBSERVED-REPLICATED
source: na02
locator: The worked example, EARNED; The numbers, row 8; Honest fence
covers: [worked-example, numbers]
scope: >-
  The physical experiment. It is no evidence for active inference, and $G_{\mathrm{DC}}$ is unrelated to expected free
  energy.
falsifier: >-
  A dish in which $G_{\mathrm{DC}}$ is lowered slowly and the drops settle far from the golden angle, or in spirals whose
  numbers are not Fibonacci's. [The slow lowering matters](claim:na02/douady-couder-no-other-stable-pattern).
cites: [douady1992, douady1996]
check: checks/na02/phyllotaxis.py::drops
expect: illustrated
reason: >-
  Simulated dipoles that drift at a constant speed do what the drops are reported to do, which speaks for the proposed
  mechanism. Only the apparatus or its measurements could confirm the observation, and we have neither.
predicts:
  final distance from the golden angle:
    at_most: 0.1
    units: degrees
    why: This tells the golden angle from its rational neighbours, 8/21 and 13/34 of a turn, which are 0.36° and 0.14° away.
  patterns that are not Fibonacci: {equals: 0, units: patterns, why: Each parastichy pair must be two consecutive Fibonacci numbers.}
class_note: >-
  This class asks for an independent repetition. The experiment, the simulation and the later papers that the chapter cites
  are all by the same two authors, so what is cited supports OBSERVED-SINGLE.
notes: >-
  The chapter's closing section extends this result to the growing tips of plants, which the scope in its table does
  not include. The chapter does not define $v_0$, $T$ and $r_0$, and the meanings given here are our reading.
tags: [phyllotaxis, golden-ratio]
