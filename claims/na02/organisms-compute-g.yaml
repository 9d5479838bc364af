title: No organism is reported to compute expected free energy
statement: >-
  The chapter gives no count of living systems that have been seen to compute the expected free energy $G$, and claims of none
  that it explicitly computes $G$ or the variational free energy $F$.
class: NOT-MEASURED
source: na02
locator: The numbers, row 10; Not claimed, item 2
covers: [numbers, not-claimed]
falsifier: A neural recording, registered in advance, from which the $G$ of each policy is read out in nats.
reason: It needs recordings from organisms, and this ledger holds none.
notes: The disclaimer covers both $F$ and $G$. The row of the table to which it points covers $G$ alone.
tags: [active-inference, neuroscience]
