title: Running the loop is a sign of intelligence or awareness
statement: >-
  A system that runs [the loop](claim:na02/loop-is-a-method), or minimises free energy, is thereby shown to be
  intelligent or conscious.
class: NOT-ASSERTED
source: na02
locator: Opening; Not claimed, item 1
covers: [not-claimed]
reason: The chapter disclaims it, and offers no evidence or test either way.
tags: [active-inference]
