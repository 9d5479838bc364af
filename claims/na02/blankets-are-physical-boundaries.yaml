title: A Markov blanket marks an agent's physical boundary
statement: Where an agent ends and its world begins is given by its Markov blanket.
class: CONTESTED
source: na02
locator: Recorded INADMISSIBLE / NEGATIVE, row 4
covers: [recorded-claims]
cites: [bruineberg2022]
reason: >-
  The chapter records this as disputed, and does not assert it. The dispute is over
  [what the mathematics licenses](claim:na02/pearl-versus-friston-blankets), which is a question for philosophy and
  not for computation.
tags: [markov-blankets, free-energy-principle]
