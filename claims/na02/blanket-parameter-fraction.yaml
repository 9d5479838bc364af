title: A definite share of systems meets the blanket conditions
statement: >-
  The free-energy principle's conditions on Markov blankets and on circulating (solenoidal) flow hold in a known
  fraction of the space of parameters.
class: NOT-MEASURED
source: na02
locator: The numbers, row 9
covers: [numbers]
scope: >-
  Weakly coupled linear systems away from equilibrium. We use [our own family](claim:na02/fep-assumptions-are-general), with
  couplings of up to 0.1, and test the blanket only.
falsifier: The class would change if a fraction were published, under a stated prior on the parameters.
cites: [aguilera2022]
check: checks/na02/blankets.py::blanket_share
expect: illustrated
reason: >-
  The chapter gives no figure, and reports only that Aguilera and colleagues call the region very narrow. The
  computation shows why one number would mislead. Of the same systems, almost none has a blanket if the partial
  correlation of external and internal states must be below 0.000001, and all have one if 0.01 will do. The controls
  show that the prior matters as much. A fraction would have to state both.
predicts:
  share within 0.000001: {at_most: 0.01, why: 'The partial correlations are spread over about 0.001, so about one in a thousand is this small. Ten times that is beyond chance.'}
  share within 0.01: {equals: 1, why: 'To leading order the partial correlation is at most half the square of the coupling, or 0.005.'}
tags: [markov-blankets, free-energy-principle]
