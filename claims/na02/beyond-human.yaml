title: There is a known next step beyond the human
statement: It can be said what a complete human would be, or what will evolve after humans.
class: QUAESTIO-APERTA
source: na02
locator: Not claimed, item 7
covers: [not-claimed]
reason: >-
  The chapter keeps both as standing questions, and says that neither is ever a goal of its work. So there is no
  claim to test.
tags: [evolution]
