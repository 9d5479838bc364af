title: Lu's F rises while EM converges on the mixture of Table 4
statement: >-
  Fit the data $0.5\,N(40, 15^2) + 0.5\,N(75, 15^2)$ by EM from equal weights, the means 40 and 80, and
  deviations of 5. After the first iteration, convergence takes $F$ up and $Q$ down.
  $F$ is [the paper's free energy](claim:lu2025/f-decomposition), and $Q$ is the mean of $\log P(x,y|\theta)$.
class: MODELED
source: lu2025
locator: Section 7.1.2, Table 4
scope: >-
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample. We
  follow both quantities for 250 iterations, and read the $F''$ in the table's
  title as $F' = -F$.
falsifier: A later iteration with a lower $F$ or a higher $Q$ than the second, or a failure to converge.
depends_on: [lu2025/f-decomposition]
check: checks/lu2025/mixtures.py::table_4
predicts:
  F, less its value at iteration 2:
    above: 1e-12
    units: bits
    why: A smaller change could be rounding.
  Q, less its value at iteration 2:
    below: -1e-12
    units: bits
    why: A smaller change could be rounding.
  final divergence:
    at_most: 1e-6
    units: bits
    why: >-
      The paper gives no criterion. We take a millionth of a bit as convergence, and set this after seeing the
      result.
notes: >-
  The observation is right, but it is [no counterexample to variational
  Bayes](claim:lu2025/vb-convergence-theory-flawed), whose free energy falls over the same iterations. The
  rise does not last to the limit: $F$ gains 0.115 bits from iteration 2 to 18, when the model is 0.00009 bits
  from the data, and then eases back by 0.003 bits. $Q$ also turns, by less. What is tested is the net change,
  which the table's title reports. The text adds that the movement continued. That is so step by step for a run
  that stops by iteration 18, and the text does not say where the author's run stops.
covers: [table4]
tags: [mixtures, free-energy, gaussian]
