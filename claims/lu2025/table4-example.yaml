title: Lu's F rises while EM converges on the mixture of Table 4
statement: >-
  Fit the data $0.5\,N(40, 15^2) + 0.5\,N(75, 15^2)$ by EM from equal weights, the means 40 and 80, and
  deviations of 5. Except at the beginning, $F$ keeps rising and $Q$ keeps falling. $F$ is [the paper's free
  energy](claim:lu2025/f-decomposition), and $Q$ is the mean of $\log P(x,y|\theta)$.
class: MODELED
source: lu2025
locator: Section 7.1.2, Table 4
scope: >-
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample. The
  first iteration is left out, and the fit stops within $10^{-4}$ bits of the data, a rule that we chose with
  the run known. We read the $F''$ in the table's title as $F' = -F$.
falsifier: An iteration after the second, and before the fit stops, at which $F$ falls or $Q$ rises.
depends_on: [lu2025/f-decomposition]
check: checks/lu2025/mixtures.py::table_4
predicts:
  least change in F:
    above: 1e-12
    units: bits
    post_hoc: true
    why: A smaller change could be rounding.
  largest change in Q:
    below: -1e-12
    units: bits
    post_hoc: true
    why: A smaller change could be rounding.
expect: ambiguous
reason: >-
  The paper does not say where its run stops. $F$ rises until iteration 18 and then falls, and $Q$ turns after
  iteration 22. So the claim is true of a fit that stops within $10^{-4}$ bits of the data, at iteration 15,
  and false of one that goes on to $10^{-6}$ bits, at iteration 172, which is the first control. The net
  change, which the table's title reports, is as stated on both readings: $F$ gains 0.115 bits and gives back
  0.003.
notes: >-
  The rise is real, but it is [no counterexample to variational
  Bayes](claim:lu2025/vb-convergence-theory-flawed), whose free energy falls over the same iterations.
covers: [table4]
tags: [mixtures, free-energy, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      Now ambiguous. The text says that the movement continued, which is tested step by step in place of the
      net change, and is so or not according to where the fit stops.
