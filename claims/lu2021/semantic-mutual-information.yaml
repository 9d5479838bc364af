title: Semantic mutual information is at most Shannon's
statement: >-
  The mean of $\log[T(y|x)/T(y)]$ over the joint distribution is
  $I(X;Y_\theta) = H(Y_\theta) - H(Y_\theta|X)$. Here $H(Y_\theta)$ is the mean of $-\log T(y)$, and the fuzzy
  entropy $H(Y_\theta|X)$ is the mean of $-\log T(y|x)$. For a fixed channel its maximum is $I(X;Y)$, reached
  when each truth function $T(y|x)$ is proportional to $P(y|x)$.
class: MODELED
source: lu2021
locator: Section 3.2, Eqs 26-28 and Matching I
scope: >-
  The logical probabilities $T(y)$ are taken under the actual source, and no label is used where it is wholly
  false.
falsifier: A semantic value above the Shannon value, or a shortfall that remains after matching.
depends_on: [lu2021/semantic-kl-bound, lu2021/shannon-identities]
check: checks/lu2021/g_measure.py::all_labels
predicts:
  difference between the forms:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
  shortfall:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
  shortfall when matched:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
covers: [eq26, eq27, eq28]
tags: [semantic-information]
