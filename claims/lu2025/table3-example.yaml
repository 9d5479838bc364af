title: With swapped weights, Lu's F rises in Neal and Hinton's example
statement: >-
  EM recovers the mixture $0.7\,N(46, 2^2) + 0.3\,N(50, 20^2)$ from equal weights, the means 30 and 70, and
  deviations of 20. If the true weights are swapped, $F$ rises and $Q$ falls for some iterations, before $F$
  turns and falls. $F$ is [the paper's free energy](claim:lu2025/f-decomposition), and $Q$ is the mean of
  $\log P(x,y|\theta)$.
class: MODELED
source: lu2025
locator: Section 7.1.1, Table 3
scope: >-
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample. Both
  quantities are read after each weight update, with the channel of that iteration. The text names no
  iterations, so we took 2 to 5 from our own run: any stretch would do.
falsifier: A run that misses the true model, or a swapped run in which $F$ does not rise and then fall.
depends_on: [lu2025/f-decomposition]
check: checks/lu2025/mixtures.py::table_3
predicts:
  error of the parameters:
    at_most: 1e-6
    post_hoc: true
    why: >-
      The paper gives no criterion. We take six correct decimals as recovery, and set this after seeing the
      result.
  least change in F, iterations 2 to 5:
    post_hoc: true
    above: 1e-12
    units: bits
    why: A smaller change could be rounding.
  largest change in Q, iterations 2 to 5:
    post_hoc: true
    below: -1e-12
    units: bits
    why: A smaller change could be rounding.
  change in F after iteration 5:
    post_hoc: true
    below: -1e-12
    units: bits
    why: A smaller change could be rounding.
notes: The [standard free energy](claim:lu2025/descent-in-examples) falls throughout both runs.
cites: [neal-hinton]
covers: [table3]
tags: [mixtures, free-energy, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The bounds that were chosen after the result was known are marked as such. The steps of a run are no
      longer counted as cases.
