title: What lies beyond the human is left open
statement: >-
  What a complete human would be, or what might evolve after humans, is left as a standing question. The chapter says that neither is
  ever a goal of its work.
class: QUAESTIO-APERTA
source: na02
locator: Not claimed, item 7
covers: [not-claimed]
reason: It is a question that the chapter keeps open on purpose, so there is no claim to test.
tags: [evolution]
