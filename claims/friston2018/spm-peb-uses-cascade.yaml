title: SPM analyses groups by this cascade
statement: >-
  Parametric empirical Bayes, in the SPM software, analyses a group by
  [the cascade of reductions](claim:friston2018/hierarchical-cascade), and does not fit the individual subjects again.
class: OBSERVED-SINGLE
source: friston2018
locator: Remark on Eqs 16-17 in the reading note LIT-614
covers: [eq16, eq17]
scope: A statement about a piece of software, in the words of the reading note's writer and not of the authors.
falsifier: SPM's routine for groups goes back to the subjects' data to fit their models.
reason: It is settled by reading or running that routine, and we have done neither.
tags: [model-reduction, hierarchy]
