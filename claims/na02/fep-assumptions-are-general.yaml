title: Whether the free-energy principle's assumptions hold widely is disputed
statement: >-
  The assumptions of the free-energy principle are met by a broad class of systems. The chapter records this as disputed and
  takes no side. It reports that Aguilera and colleagues, studying linear stochastic systems, find a Markov blanket and the
  required limits on circulating (solenoidal) flow only for a narrow range of parameters. They also object that the motion of
  average states is equated with the average motion.
class: OBSERVED-CONTESTED
source: na02
locator: Honest bounds, objection 3; Recorded INADMISSIBLE / NEGATIVE, row 5; Not claimed, item 3
covers: [objection3, recorded-claims, not-claimed]
scope: >-
  Weakly coupled linear systems away from equilibrium. Ours obey $dx = (K - I)\,x\,dt + \sqrt{2}\,dW$ for four states (external,
  sensory, active and internal), with random couplings $K$ and none between external and internal.
falsifier: >-
  For the claim, a proof that such systems meet the conditions only on a set of measure zero. For its critics, an open set of
  them that meets the conditions exactly.
cites: [aguilera2022]
check: checks/na02/blankets.py::exact_blankets
expect: illustrated
reason: >-
  On exact blankets the computation sides with the critics. Random systems almost never have one, although no coupling joins
  their external and internal states; symmetric systems, which are at equilibrium, always do. But the miss is small, and shrinks as
  the square of the coupling. This is one family of our own choosing, and it tests neither the condition on flow nor the point about averages.
predicts:
  share with an exact blanket:
    at_most: 0.001
    why: >-
      Exact means a partial correlation below 1e-12. That happens by chance in a few systems in a billion, so 5 in 4,000
      would be no accident.
given:
  residual of the Lyapunov equation: {equals: 0, tolerance: 1e-12, why: Each covariance must be stationary up to rounding.}
class_note: >-
  The cited work is described as a mathematical analysis and not a measurement, so MODELED-CONTESTED would fit better.
tags: [markov-blankets, free-energy-principle]
