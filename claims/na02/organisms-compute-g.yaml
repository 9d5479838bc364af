title: Organisms compute expected free energy
statement: >-
  Some living system explicitly computes the expected free energy $G$ of its policies, or the variational free
  energy $F$ of its beliefs.
class: NOT-MEASURED
source: na02
locator: The numbers, row 10; Not claimed, item 2
covers: [numbers, not-claimed]
falsifier: >-
  The class would change if the $G$ of each policy were read out, in nats, from a neural recording registered in
  advance.
reason: >-
  The chapter claims this of no organism, and gives no count of any seen to do it. A test needs recordings, and this
  ledger holds none.
notes: The disclaimer covers both $F$ and $G$. The row of the table to which it points covers $G$ alone.
tags: [active-inference, neuroscience]
