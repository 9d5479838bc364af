title: Alternating two updates solves the rate-distortion problem
statement: >-
  Take a source $P(x)$, a distortion $d(x,y)$ and a parameter $s < 0$. Form the channel
  $P(y|x) = P(y)\,e^{s d(x,y)}/Z_x$, replace $P(y)$ by its marginal, and repeat. The limit has the least
  mutual information $R$ among channels with its mean distortion $D$, and
  $$R = sD - \sum_x P(x) \ln Z_x.$$ The slope $dR/dD$ is $s$, so a larger $|s|$ moves $R$ up and $D$ down.
class: MODELED
source: lu2021
locator: Section 1, Eq 2; Section 2.2, Eqs 5-10 and 12
scope: >-
  Finite alphabets, a start with every $P(y) > 0$, and one base for exponentials and logarithms. $R$ and $D$
  may stand still as $s$ changes, as they do where $R = 0$.
falsifier: A channel with no more distortion and less information, or a departure from a known closed form.
depends_on: [lu2021/shannon-identities, lu2021/marginal-update]
check: checks/lu2021/shannon.py::rate_distortion
over:
  instances: [2, 8]
  labels: [2, 5]
  source: {kind: distribution, shape: instances, above: 0}
  rival: {kind: distribution, shape: [instances, labels]}
  distortion: {at_least: 0, at_most: 4, shape: [instances, labels]}
  s: {at_least: -3.2, at_most: -0.1}
where:
  - instances == 2 * labels - 2
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      No channel may have a lower R - sD, so none has both less information and no more distortion. The solver
      stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to 100 nats.
  error of Eq 12:
    equals: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
  margin of the chord between the slopes:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: >-
      If the slope is s, the chord between the solutions for s and 2s has a slope between the two. The solver
      stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to 100 nats.
  rise of R and fall of D:
    at_least: 0
    tolerance: 1e-10
    units: nats, or units of distortion
    why: Two duality gaps of 1e-12, divided by a change in s of at least 0.1.
  error on the binary source:
    equals: 0
    tolerance: 1e-5
    units: nats, or units of distortion
    why: A duality gap of 1e-12 fixes R and D separately to about its square root.
  error on the Gaussian source:
    equals: 0
    tolerance: 1e-5
    units: nats, or units of distortion
    why: >-
      As for the binary source. The grid's step is half the error's standard deviation and its ends lie 8
      standard deviations out, so it adds far less.
notes: >-
  This is the Blahut-Arimoto algorithm. The random cases reach its fixed point by Newton steps, and the binary
  source also by the plain iteration. The closed forms are $R = h(p) - h(D)$ for a binary source with Hamming
  distortion, where $h$ is the binary entropy, and $R = -\frac{1}{2} \ln D$ for a unit Gaussian with squared
  error.
cites: [shannon-rate-distortion, cover-thomas]
covers: [eq2, eq5, eq6, eq7, eq8, eq9, eq10, eq12]
tags: [rate-distortion, information-theory]
amendments:
  - date: 2027-01-02
    reason: The range of cases now stands in the record.
