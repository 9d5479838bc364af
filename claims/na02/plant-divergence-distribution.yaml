title: The spread of divergence angles in real plants is not given
statement: >-
  The chapter offers no measured distribution of the angle between successive leaves or florets in seed plants. It does not
  say that none has been published.
class: NOT-MEASURED
source: na02
locator: The numbers, row 11
covers: [numbers]
falsifier: A cited distribution for a taxon, with its sample size and spread.
reason: It needs measurements of plants, and this ledger holds none.
class_note: >-
  NOT-MEASURED means that no measurement is known. The chapter says only that it did not trace one, which is nearer to NOT-SOURCED.
tags: [phyllotaxis]
