title: Starting too narrow makes Lu's F keep rising
statement: >-
  If a fit of two Gaussians starts from the true model except that both standard deviations are too small,
  [the paper's free energy](claim:lu2025/f-decomposition) $F$ keeps rising during the iteration.
class: MODELED
source: lu2025
locator: Section 6.4
scope: >-
  The data of Table 4, whose true deviations are both 15, and equal starting deviations. The first iteration
  is left out, as in Section 7.1.2. We fit the exact distribution on the integers from −150 to 300, which
  stands for an unlimited sample.
falsifier: Such a start from which $F$ falls after the second iteration.
check: checks/lu2025/mixtures.py::narrow_start
predicts:
  smallest change in F:
    at_least: 0
    tolerance: 1e-12
    units: bits
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  net change in F:
    above: 1e-12
    units: bits
    why: A smaller change could be rounding.
expect: ambiguous
reason: >-
  The passage points to an example with equal starting deviations, and treats asymmetry separately in its next
  paragraph. From each equal start that we try (3, 5, 8, 11 and 14), $F$ does rise steadily. As a rule for any
  two deviations that are too small it fails: from 5 and 14, the control, $F$ peaks at iteration 3 and then
  falls, by 0.17 bits at iteration 100.
covers: [sec6.4]
tags: [mixtures, free-energy, gaussian]
