title: The minimum information difference iteration finds the best channel
statement: >-
  To minimise $R - sG$ over channels, put $m_{ij} = P(x_i|\theta_j)/P(x_i)$ and repeat $$P(y_j|x_i) \propto
  P(y_j)\, m_{ij}^s, \qquad P(y_j) = \sum_i P(x_i)\,P(y_j|x_i).$$ The objective never rises, and converges to
  its minimum. $R = I(X;Y)$ is the Shannon information of the channel $P(y|x)$, and $G$ is its [semantic
  information](claim:lu2025/semantic-information-forms).
class: MODELED
source: lu2025
locator: Section 3.3, Eqs 13–17; Section 4.2, Eq 28
scope: >-
  Finitely many instances and labels, with $P(x) > 0$, and likelihoods that are positive wherever the joint
  distribution is. The strength $s$ and the likelihoods are fixed, and every starting weight is positive.
falsifier: >-
  A round that raises $R - sG$, an iteration that stays above the minimum, or a channel that does better than
  the limit.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/rate_fidelity.py::mid_descent
predicts:
  largest rise of R − sG:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: The objective sums at most 40 terms below 150, so rounding stays under this.
  final excess, as a share of its bound:
    at_most: 1
    why: >-
      From equal weights on n labels, the excess after t rounds of this iteration is at most ln(n)/t, which
      tends to 0.
  rival − minimum:
    at_least: 0
    tolerance: 1e-9
    units: nats
    why: The solver stops within a duality gap of 1e-9 of the minimum of R − sG.
notes: >-
  This is the Blahut–Arimoto iteration with the distortion $-\log m_{ij}$. The quantity that falls is $R - G$
  only when $s = 1$.
cites: [shannon-rate-distortion]
covers: [eq13, eq14, eq15, eq16, eq17, eq28]
tags: [rate-distortion, semantic-information]
