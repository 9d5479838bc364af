title: Precision has a universal natural value
statement: >-
  The [precision](claim:na02/softmax-limits) $\gamma$ with which policies are chosen, or some other parameter of the
  loop, is a constant of nature.
class: NOT-MEASURED
source: na02
locator: The numbers, row 5; Not claimed, item 4
covers: [numbers, not-claimed]
falsifier: The class would change if a single value of $\gamma$ were measured in several species, and replicated.
reason: >-
  The chapter disclaims this, and treats $\gamma$ as a free parameter, fitted to each model or subject. A test would
  take behavioural data from many species.
tags: [active-inference, policy-selection]
