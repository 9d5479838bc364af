title: A Markov blanket marks out an individual
statement: A Markov blanket settles which variables belong to one individual system.
class: NOT-ASSERTED
source: friston2018
locator: Comment on Eq 5 in the reading note LIT-614
covers: [eq5]
scope: The question is raised by the writer of the reading note, who finds that the authors make no such claim.
falsifier: A passage of the paper that did assert this would change its class.
reason: >-
  By the note's account, the paper uses a blanket only to [update one factor](claim:friston2018/mean-field-blanket) of a
  posterior, and each choice of variables has a blanket of its own. That is a matter of reading, with nothing to compute.
tags: [markov-blankets]
