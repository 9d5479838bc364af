title: Divergence angles in real plants have a stated distribution
statement: >-
  Across seed plants, the angle between successive leaves or florets has a particular measured distribution.
class: NOT-MEASURED
source: na02
locator: The numbers, row 11
covers: [numbers]
falsifier: The class would change if a distribution were cited for a taxon, with its sample size and spread.
reason: >-
  The chapter offers no distribution, though it does not say that none has been published. A test needs measurements
  of plants, and this ledger holds none.
class_note: >-
  NOT-MEASURED means that no measurement is known. The chapter says only that it did not trace one, which is nearer to NOT-SOURCED.
tags: [phyllotaxis]
