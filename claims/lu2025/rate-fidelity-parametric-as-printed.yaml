title: The normaliser with the index printed in Eq 18
statement: >-
  The normaliser of the optimal channel at the instance $x_i$ is $Z_i = \sum_k P(y_k)\, m_{ij}^s$, where
  $P(y_k)$ is the weight of a label, $s$ the strength of the constraint, and $m_{ij} = P(x_i|\theta_j)/P(x_i)$
  the ratio of the $j$-th label's likelihood to the source.
class: MODELED
source: lu2025
locator: Section 3.3, Eq 18
scope: The formula read literally.
falsifier: A value of $Z_i$ that depends on the label $j$.
check: checks/lu2025/rate_fidelity.py::normaliser_as_printed
predicts:
  Z for j = 1 minus Z for j = 2:
    equals: 0
    why: One instance has one normaliser. The arithmetic is exact.
expect: refuted
erratum: misprint
corrected_by: lu2025/rate-fidelity-parametric
reason: >-
  The index of $m$ should be the summation index $k$, and Eqs 16 and 20 have it right. As printed the sum is
  just $m_{ij}^s$. For $m_{i1} = 2.1$, $m_{i2} = 0.3$, equal weights and $s = 2$, it is 4.41 for one label and
  0.09 for the other, while the normaliser is 2.25.
covers: [eq18]
tags: [rate-distortion]
