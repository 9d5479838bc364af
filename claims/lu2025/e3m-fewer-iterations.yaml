title: E3M needs fewer iterations than EM on the slow example
statement: >-
  On the [slowly converging mixture](claim:lu2025/slow-example), E3M, which updates the channel and the
  weights three times before each update of the components, needs about two thirds as many iterations as EM.
class: MODELED
source: lu2025
locator: Sections 4.1 and 7.1.3
scope: >-
  An iteration is one update of the components, and both algorithms stop at the same divergence from the data.
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample.
falsifier: A common stopping rule under which the ratio is far from two thirds.
depends_on: [lu2025/enm-update]
check: checks/lu2025/mixtures.py::e3m_against_em
predicts:
  E3M's count over EM's:
    at_least: 0.6
    at_most: 0.75
    why: >-
      The paper reports 240/350 = 0.69. We take the neighbouring simple fractions, 3/5 and 3/4, as the limits
      of about two thirds.
notes: >-
  E3M makes about twice as many E-steps in all, though its repeats can reuse the likelihoods. A saving of time
  does not follow from the count, and the paper reports none.
covers: [sec7.1.3]
tags: [mixtures]
