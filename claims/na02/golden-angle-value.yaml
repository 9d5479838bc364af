title: The golden angle is 137.50776405 degrees
statement: With $\varphi = (1 + \sqrt{5})/2$, the golden angle $360^\circ/\varphi^2$ is $137.50776405\ldots$ degrees.
class: MODELED
source: na02
locator: The numbers, row 7
covers: [numbers]
scope: A mathematical constant.
falsifier: Arithmetic that gives other digits.
check: checks/na02/phyllotaxis.py::golden_angle
predicts:
  angle: {rounds_to: 137.50776405, units: degrees, why: These are the digits that the chapter prints.}
  difference from the Fibonacci ratio:
    equals: 0
    tolerance: 1e-12
    units: degrees
    why: The ratio is within 1e-22 of its limit, and floats near 137 are 3e-14 apart.
tags: [phyllotaxis, golden-ratio]
