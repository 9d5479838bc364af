title: The ratio of the rates sets the final law, and their size sets the pace
statement: >-
  The final probabilities of an automaton depend on the temperature alone, which is to say on the ratio of its
  probabilities $u$ of a step up and $d$ of a step down. How long it takes to relax depends on $u$ and $d$
  themselves.
class: MODELED
source: shmukler1968
locator: Sentence on final probabilities and relaxation time
covers: [rates]
scope: >-
  A walk with constant $u$ and $d$. The note's ladder of levels is infinite, and we cut it off at $m$ states,
  with $m = 2$ or 30. Every state leads to every other, so there is only one stationary law. We take the
  relaxation time to be the inverse of the spectral gap.
falsifier: A common factor on $u$ and $d$ that changes the stationary law, or that leaves the gap as it was.
depends_on: [shmukler1968/mean-field-rates]
check: checks/shmukler1968/rates.py::slower_walk
over:
  m: [2, 30]
  up: {at_least: 0.2, at_most: 0.5}
  down: {at_least: 0.2, at_most: 0.5}
  factor: {at_least: 0.01, at_most: 1}
predicts:
  relative change of the law in a step:
    equals: 0
    tolerance: 1e-13
    why: Each weight is a power of the ratio, and a step adds three of them. That costs a few roundings.
  P − I less the scaled original:
    equals: 0
    tolerance: 1e-14
    why: >-
      Then each eigenvalue's distance from 1 scales by the same factor as the rates, and so does the gap. The slack is
      for rounding.
proof: required
notes: >-
  The gap is $u + d - 2\sqrt{ud}\cos(\pi/m)$, so halving both probabilities doubles the relaxation time. This
  formula is not in the note.
tags: [automata, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. An
      identity between the matrices replaces their computed eigenvalues. The law is no longer solved for: the
      geometric law of ratio u/d is shown to be stationary.
