title: The free-energy principle is more than a structure for models
statement: >-
  The free-energy principle is an established first principle of the life sciences, and shares in the support that
  the models built with it receive.
class: CONTESTED
source: na02
locator: Honest bounds, objection 4
covers: [objection4]
falsifier: >-
  The view that it is only a structure would fall to a prediction about the world that follows from the principle
  with no further model.
cites: [colombo2021wright, colombo2021palacios, andrews2021]
reason: >-
  The chapter declines this. It reports that Colombo and Wright question the principle's standing as a first
  principle, and Colombo and Palacios its footing in physics. With Andrews it takes the principle for a formal
  structure: models built with it can be falsified, the structure cannot, and support for one is not support for the
  other. This is an argument in the philosophy of science, on which no computation bears.
tags: [free-energy-principle]
