title: E3M needs fewer iterations than EM on the slow example
statement: >-
  On the [slowly converging mixture](claim:lu2025/slow-example), E3M, which updates the channel and the
  weights three times before each update of the components, needs fewer iterations than EM.
class: MODELED
source: lu2025
locator: Sections 4.1 and 7.1.3
scope: >-
  An iteration is one update of the components, and both algorithms stop at the same divergence from the data.
  The paper gives no stopping rule, so we try $10^{-3}$, $10^{-4}$ and $10^{-6}$ bits. We fit the exact
  distribution on the integers from −150 to 300, which stands for an unlimited sample.
falsifier: A common stopping rule under which E3M needs as many iterations as EM, or more.
depends_on: [lu2025/enm-update]
check: checks/lu2025/mixtures.py::e3m_against_em
predicts:
  E3M's count over EM's:
    below: 1
    why: The paper says fewer. Both counts are whole numbers, so the comparison is exact.
notes: >-
  The ratio is 0.66 to 0.68 under our three rules, and 0.69 for [the published
  counts](claim:lu2025/e3m-iteration-counts). E3M makes about twice as many E-steps in all, though its repeats
  can reuse the likelihoods. A saving of time does not follow from the count, and the paper reports none.
covers: [sec7.1.3]
tags: [mixtures]
