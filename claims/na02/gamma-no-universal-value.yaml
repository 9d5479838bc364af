title: No universal value of precision is known
statement: >-
  The policy precision $\gamma$ is a free parameter, fitted to each model or subject. The chapter claims no natural
  constant for it, or for any other of its parameters.
class: NOT-MEASURED
source: na02
locator: The numbers, row 5; Not claimed, item 4
covers: [numbers, not-claimed]
falsifier: A single value of $\gamma$, measured in several species and replicated.
reason: It would take behavioural data from many species. The chapter gives no value and cites none.
tags: [active-inference, policy-selection]
