title: The free-energy principle is a structure for models
statement: >-
  Colombo and Wright question the principle's standing as a first principle, and Colombo and Palacios its footing in physics.
  Andrews holds that it is a formal structure, of which it makes no sense to demand a test. The chapter concludes that models built
  with the structure can be falsified while the structure cannot, and that support for one is not support for the other.
class: CONTESTED
source: na02
locator: Honest bounds, objection 4
covers: [objection4]
falsifier: A prediction about the world that follows from the principle with no further model.
cites: [colombo2021wright, colombo2021palacios, andrews2021]
reason: It is an argument in the philosophy of science, on which no computation bears.
tags: [free-energy-principle]
