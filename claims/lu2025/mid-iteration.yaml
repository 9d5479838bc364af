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
  Finitely many instances and labels, with a positive source. A likelihood may be 0, as long as each instance
  has a label that allows it. The strength $s$ and the likelihoods are fixed, and the weights start equal.
falsifier: >-
  A round that raises $R - sG$, or an iteration that after $t$ rounds is more than $\ln(n)/t$ above the
  minimum, with $n$ labels.
depends_on: [lu2025/semantic-information-forms]
check: checks/lu2025/rate_fidelity.py::mid_descent
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, above: 0, shape: instances}
  likelihoods: {kind: distribution, shape: [labels, instances]}
  s: {at_least: 0.2, at_most: 5}
where:
  - instances == 2 * labels - 2
  - sum(likelihoods[j] for j in range(labels)) > 0
predicts:
  margins:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: >-
      They are the fall in each round, and ln(n)/10 less the excess over the minimum after ten rounds. That
      allowance is Arimoto's bound, which tends to 0. The tolerance is for rounding.
notes: >-
  This is the Blahut–Arimoto iteration with the distortion $-\log m_{ij}$. The quantity that falls is $R - G$
  only when $s = 1$.
cites: [shannon-rate-distortion]
covers: [eq13, eq14, eq15, eq16, eq17, eq28]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and is searched where it was sampled. That no channel beats
      the optimum is left to the claim on the shape of $R(G)$.
