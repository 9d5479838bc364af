title: The golden angle is 137.50776405 degrees
statement: With $\varphi = (1 + \sqrt{5})/2$, the golden angle $360^\circ/\varphi^2$ is $137.50776405\ldots$ degrees.
class: MODELED
source: na02
locator: The numbers, row 7
covers: [numbers]
scope: A mathematical constant.
falsifier: Arithmetic that gives other digits.
formula: abs(360 / phi**2 - 137.50776405) <= 0.000000005
let: {phi: (1 + sqrt(5)) / 2}
proof: required
tags: [phyllotaxis, golden-ratio]
amendments:
  - date: 2027-01-02
    reason: >-
      The digits are now a formula, which is proved, where they were computed in floating point.
