title: Citing published science strengthens the programme's own claims
statement: >-
  The claims of UNI, the programme that publishes the chapter, gain in standing when it cites established science.
class: NOT-ASSERTED
source: na02
locator: The hard fence; Not claimed, item 5
covers: [hard-fence, not-claimed]
reason: >-
  The chapter disclaims this, and keeps its record of nature apart from its record of what the programme has built.
  That is a rule of its own bookkeeping, and predicts nothing.
tags: [method]
