title: No other pattern is stable at slow drift
statement: >-
  The angle between successive drops tends to the golden angle as the drift per period, $G_{\mathrm{DC}}$, is lowered. The
  chapter would count itself refuted by a steady pattern at small $G_{\mathrm{DC}}$ with another angle and no Fibonacci spirals.
class: MODELED
source: na02
locator: Falsifier 4; The numbers, row 8
covers: [falsifiers, numbers]
scope: >-
  [The numerical model](claim:na02/douady-couder-simulation), which the chapter's table includes, with pair energy $1/d^3$.
  The physical dish is not tested.
falsifier: One steady pattern at small $G_{\mathrm{DC}}$ that is neither golden nor Fibonacci's.
depends_on: [na02/douady-couder-simulation]
cites: [douady1992]
check: checks/na02/phyllotaxis.py::other_patterns
expect: ambiguous
reason: >-
  The chapter describes what happens as $G_{\mathrm{DC}}$ is lowered, and the trial, which lowers it slowly from 1, finds only
  Fibonacci patterns. But its falsifier says nothing of how the run begins. The control starts from one particle at
  $G_{\mathrm{DC}} = 0.15$ and settles at 101.6°, with 3 and 4 spirals. Lowered from there it passes through the Lucas pairs
  (4, 7), (7, 11) and (11, 18) towards 99.5°. On that reading the falsifier is met by a model that is working as it should.
  The falsifier names the physical dish, which we did not run.
predicts:
  divergence angle:
    above: 120
    below: 144
    units: degrees
    why: Every Fibonacci pattern from the pair (3, 5) onward lies between 1/3 and 2/5 of a turn.
  patterns that are not Fibonacci: {equals: 0, units: patterns, why: Each parastichy pair must be two consecutive Fibonacci numbers.}
given:
  spread of the last 20 angles: {at_most: 0.1, units: degrees, why: A pattern must be steady before its angle means anything.}
notes: >-
  Adding "lowered slowly from the alternating pattern" to the falsifier would mend it. The result itself is untouched.
tags: [phyllotaxis, golden-ratio]
