title: That nature uses a design shows that the design is good
statement: A design is good because nature uses it.
class: NOT-ASSERTED
source: na02
locator: Nature as the authority, third paragraph; Not claimed, item 6
covers: [nature, not-claimed]
cites: [gould1979]
reason: >-
  The chapter disclaims this. It takes nature's example as a source of hypotheses, each of which must then outdo a
  well-tuned conventional design on a measure chosen beforehand. It compares no designs, so there is nothing to
  recompute.
tags: [evolution, method]
