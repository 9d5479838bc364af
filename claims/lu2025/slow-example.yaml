title: From a one-sided start four algorithms converge, with F and Q wavering
statement: >-
  Fit the data $0.7\,N(100, 10^2) + 0.3\,N(125, 10^2)$ from equal weights, the means 80 and 95, and deviations
  of 5. EM, EnM, incremental EM and VBEM all converge. The information difference $R - G$ and the divergence
  from the data to the model keep falling, but $F$ sometimes rises and $Q$ sometimes falls. $F$ is [the
  paper's free energy](claim:lu2025/f-decomposition), and $Q$ is the mean of $\log P(x,y|\theta)$.
class: MODELED
source: lu2025
locator: Sections 7.1.3 and 6.1
scope: >-
  We fit the exact distribution on the integers from −150 to 300, which stands for an unlimited sample. The
  paper gives no settings, so we chose $n = 3$, two blocks for incremental EM, and 50,000 data with vague
  priors for VBEM. Each algorithm runs for 500 iterations, and the four objectives are read after each update
  of the components.
falsifier: >-
  An algorithm that does not converge, a rise of $R - G$ or of the divergence, or an $F$ or $Q$ that moves one
  way only.
depends_on: [lu2025/f-decomposition]
check: checks/lu2025/mixtures.py::slow_example
predicts:
  final divergence:
    at_most: 1e-6
    post_hoc: true
    units: bits
    why: >-
      The paper gives no criterion. We take a millionth of a bit as convergence, and set this after seeing the
      result. It is stricter than the 3e-5 bits that EM has at the paper's count of 350 iterations.
  largest rise of R − G or of KL:
    at_most: 0
    tolerance: 1e-12
    units: bits
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  rise that both F and −Q reach:
    above: 1e-12
    units: bits
    why: A smaller change could be rounding.
cites: [neal-hinton, beal-variational-bayes]
covers: [sec7.1.3]
tags: [mixtures, variational-bayes, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The statement is about four algorithms, and the objectives were followed along EM alone. They are now
      followed along all four. The bound on convergence is marked as chosen after the result was known.
