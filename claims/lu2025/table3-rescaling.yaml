title: Table 3 is Neal and Hinton's example on another scale
statement: >-
  The mixture of Table 3 is the example of Neal and Hinton, with their values $x'$ magnified by $x = 20(x' -
  50)$.
class: MODELED
source: lu2025
locator: Section 7.1.1
scope: The means, deviations and weights of both the true and the starting model.
falsifier: Parameters in the cited work that this formula does not map to those of the table.
reason: The check needs the parameters in the cited work, which we have not read.
notes: >-
  The formula may be a misprint for $x = 20x' + 50$. As printed, it implies original means of 52.3 and 52.5
  and starting means of 51.5 and 53.5. The other form gives the more natural −0.2 and 0, and −1 and 1. No
  result depends on it.
cites: [neal-hinton]
covers: [table3]
tags: [mixtures, attribution]
