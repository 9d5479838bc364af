title: An automaton is as purposive as a Brownian particle
statement: >-
  Ordinary mixing towards thermal equilibrium can look purposive to a cyberneticist. An automaton has just as much
  purpose as a particle that diffuses under gravity, no more and no less.
class: INADMISSIBLE
fenced_by: ledger
source: shmukler1968
locator: The analogy after Eq 1, and the two closing paragraphs
covers: [conclusion]
reason: >-
  Shmukler does assert this, as the note's closing interpretation, and the fence is ours. The note offers no measure
  of purposiveness that applies to both systems, so no observation could tell against the comparison. Its
  mathematical side is checked: when the [levels are evenly spaced](claim:shmukler1968/equidistant-spectrum), the
  automaton's law falls off exponentially along its states, as the density of such particles does with height.
tags: [automata, thermodynamics, learning]
