title: The UNI programme schedules its work by expected free energy
statement: >-
  UNI, the programme that publishes the chapter, orders its work by computing the expected free energy $G(\pi)$ of
  each course of action $\pi$.
class: NEGATIVE
source: na02
locator: Honest bounds, objection 5; Recorded INADMISSIBLE / NEGATIVE, row 6
covers: [objection5, recorded-claims]
falsifier: The denial would be overturned by a scheduler in UNI that computes $G$ and acts on it.
reason: >-
  The chapter says that it does not: there, $G$ is only a way of talking. That is the programme's report on itself.
  Confirming it would take an inspection of its software, which we have not made.
tags: [active-inference, method]
