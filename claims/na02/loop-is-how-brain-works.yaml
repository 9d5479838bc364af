title: The brain works by this loop
statement: Brains carry out [the five-step loop](claim:na02/loop-is-a-method).
class: NOT-ASSERTED
source: na02
locator: Recorded INADMISSIBLE / NEGATIVE, row 7
covers: [recorded-claims]
cites: [friston2017, friston2010, smith2022]
reason: >-
  The chapter declines to say so: a process theory that reproduces known neural phenomena is consistent with them,
  which does not single it out as their mechanism. A test would take neural data, and rival models to compare on
  them.
tags: [active-inference, neuroscience]
