title: A label of larger logical probability is selected more often
statement: >-
  The iterations for $R(\Theta)$ and $R(G)$ find a distribution $P(y)$ under which a label with a larger
  logical probability $T(y)$ is selected more often.
class: MODELED
source: lu2021
locator: Section 6.3, first paragraph
scope: >-
  In the limit, at $|s| = 1$. Ties are allowed. The paper's curves are not in our copy, so its example is
  tested on [stand-ins](claim:lu2021/age-example-values).
falsifier: Two labels of which the logically more probable is selected less often.
depends_on: [lu2021/rate-truth-function, lu2021/rate-verisimilitude-function]
check: checks/lu2021/examples.py::selection
predicts:
  rise under R(Θ):
    at_least: 0
    tolerance: 0.00005
    why: >-
      A fall must not show in the four decimals that the paper quotes. Labels that fall out of use tie at 0.
  rise under R(G):
    at_least: 0
    tolerance: 0.00005
    why: >-
      A fall must not show in the four decimals that the paper quotes. Labels that fall out of use tie at 0.
expect: ambiguous
reason: >-
  The remark stands in brackets in an account of Example 1, and the stand-in for that example agrees with it,
  though its two rare labels tie at 0. As a rule for all truth functions, the control's reading, it fails.
  With $P(x) = (0.5, 0.4, 0.1)$, the crisp labels $\{x_1, x_2\}$, $\{x_1\}$ and $\{x_3\}$ have the logical
  probabilities 0.9, 0.5 and 0.1, and are selected with the probabilities 0.9, 0 and 0.1.
notes: >-
  Section 5.1 says that under $R(G)$ a label of smaller logical probability is selected more often. That
  [compares the two criteria](claim:lu2021/age-example-rare-labels-survive), and not two labels, so there is
  no conflict.
covers: [sec6.3]
tags: [rate-distortion, truth-functions]
