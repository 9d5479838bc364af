title: R(G) keeps the rare age labels in use
statement: >-
  In the age example at $s = 1$, Youth and Elder converge to the probabilities 0.0200 and 0.0057 under $R(G)$,
  more than under $R(\Theta)$. The explanation given is that a label of small logical probability carries more
  semantic information.
class: MODELED
source: lu2021
locator: Section 5.1 and Figure 4; Sections 6.1 and 6.3
scope: >-
  The paper's curves and stopping rule are not in our copy, so the pattern is tested on
  [stand-ins](claim:lu2021/age-example-values), and the values are not.
falsifier: A run in which either label is no more probable under $R(G)$ than under $R(\Theta)$.
depends_on: [lu2021/rate-verisimilitude-function]
check: checks/lu2021/examples.py::rare_labels
predicts:
  gain when stopped early:
    above: 0.00005
    why: The gain must show in the four decimals that the paper quotes.
    post_hoc: true
  gain with one curve moved:
    above: 0.00005
    why: The gain must show in the four decimals that the paper quotes.
    post_hoc: true
expect: illustrated
reason: >-
  On the stand-in, the pattern appears if the iteration stops after 100 steps, and it survives in the limit if
  Non-adult ends a year before Adult begins. But if these two are exact complements, as Section 3.1 suggests,
  and "converge" means the exact limit, as in the control, both probabilities go to 0. The complementary pair
  alone then reproduces the source, so that $R = G$, and with linearly independent truth functions no other
  $P(y)$ does as well.
notes: >-
  Both variants are ours, chosen to show how the pattern can arise, and we do not know whether the author's
  run is like either. The direction of the shift matters: if Non-adult ends a year late, Elder stays in use
  and Youth does not. At $s = 2$ both stay in use with exact complements, each with a probability near 0.16.
covers: [sec5.1, sec6.1, sec6.3]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      Now illustrated, where it was ambiguous, because curves of our own cannot decide the author's example.
      Both predictions are marked as chosen after the result was seen.
