title: Semantic variational Bayes is broader and simpler than variational Bayes
statement: >-
  Semantic variational Bayes includes every operation that is needed for the $R(G)$ function, mixture models
  and active inference. Beside variational Bayes it accepts more kinds of constraint, can vary their strength,
  and is simpler to compute, though it keeps no distribution over the parameters.
class: NOT-MEASURED
fenced_by: ledger
source: lu2025
locator: Section 4.3, Table 1; Sections 8.2 and 8.3
falsifier: >-
  An operation in the table that the method cannot express, or a like-for-like benchmark on which it costs
  more.
reason: The table is qualitative, and the paper reports no timings or counts of operations.
notes: >-
  For a fixed source, a truth function and its likelihood [give the same
  update](claim:lu2025/constraint-forms-agree), which at $s = 1$ is the ordinary E-step.
cites: [beal-variational-bayes]
covers: [table1]
tags: [variational-bayes, method]
