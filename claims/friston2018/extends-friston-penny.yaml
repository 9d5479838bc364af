title: The paper extends Friston and Penny (2011)
statement: >-
  The identity for the reduced evidence, its Gaussian form and its link to the Savage-Dickey ratio are already in
  Friston and Penny (2011). The closed forms for the other conjugate families are not.
class: OBSERVED-SINGLE
source: friston2018
locator: Eqs 6-8 and 11 and Table 1, as compared with the earlier paper in the reading note LIT-614
covers: [eq6, eq7, eq8, eq11, table1]
scope: >-
  An attribution by the writer of the reading note. It does not say that the other forms are all new in 2018: the
  longer note traces the Dirichlet form to [Friston et al. (2017)](source:friston2017curiosity).
falsifier: The paper of 2011 turns out to lack the identity, or to contain the non-Gaussian forms.
reason: >-
  It takes a comparison of two texts, and we have read neither. The collection's entry on the earlier paper agrees,
  but is no independent witness.
cites: [friston2011]
tags: [model-reduction, attribution]
