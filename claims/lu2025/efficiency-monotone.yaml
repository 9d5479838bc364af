title: The efficiency G/R rises steadily during a fit
statement: >-
  In the paper's experiments on mixture models, the information difference $R - G$ keeps falling, or the
  efficiency $G/R$ keeps rising. $R = I(X;Y)$ is the Shannon information of the channel $P(y|x)$, and $G$ is
  its [semantic information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Section 8.1
scope: >-
  We read the paper's "or" as "in other words", since Section 1 calls the two criteria equivalent. The
  examples of Section 7.1 under EM, leaving out the first iteration. We fit the exact distribution on the
  integers from −150 to 300, which stands for an unlimited sample.
falsifier: An iteration in one of those examples at which $G/R$ falls.
check: checks/lu2025/mixtures.py::efficiency_rises
predicts:
  least change in G/R, read after the E-step:
    at_least: 0
    tolerance: 1e-12
    why: R and G are each good to 1e-14 nats and R is above 0.05, so a larger fall is not rounding.
  least change in G/R, read after the M2-step:
    at_least: 0
    tolerance: 1e-12
    why: R and G are each good to 1e-14 nats and R is above 0.05, so a larger fall is not rounding.
expect: refuted
erratum: overstated
corrected_by: lu2025/difference-monotone
reason: >-
  The two statements are not equivalent. Since $G/R = 1 - (R - G)/R$, the efficiency drops whenever $R$
  shrinks by a larger fraction than $R - G$ does. In the example of Table 3 with its weights swapped, it falls
  from −0.19 to −0.58 between iterations 2 and 6, read after the M2-step, which refits the components. $G$ is
  negative there, but that is not needed: in the example of Section 7.1.3 the efficiency dips from 0.650 to
  0.617. $R - G$ does fall throughout. The claim holds wherever $R$ does not shrink so fast, as in the example
  of Table 4.
covers: [sec8.1]
tags: [mixtures, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The counterexample is now Table 3 with its weights swapped, where the fall is far larger and longer.
      Iterations are no longer counted as cases.
