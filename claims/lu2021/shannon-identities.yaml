title: The forms of Shannon's mutual information agree
statement: >-
  Bayes' rule gives $P(y|x) = P(y)P(x|y)/P(x)$. The mutual information $I(X;Y)$ is $H(X) - H(X|Y)$, and also
  $H(Y) - H(Y|X)$. It is the mean, over the labels $y$, of the divergence $\mathrm{KL}(P(x|y) \,\|\, P(x))$,
  which is never negative.
class: MODELED
source: lu2021
locator: Section 1, Eq 1; Section 2.1, Eqs 3-4
scope: Finitely many instances $x$ and labels $y$, with $0 \log 0 = 0$.
falsifier: A joint distribution for which two of the forms disagree, or a label with a negative divergence.
check: checks/lu2021/shannon.py::identities
predicts:
  error of Bayes' rule:
    equals: 0
    tolerance: 1e-14
    why: Rounding in a short sum and a division of numbers no larger than 1.
  difference between the forms:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
  divergence of a label:
    at_least: 0
    tolerance: 1e-12
    units: nats
    why: A few dozen terms of up to 50 nats, each rounded in its sixteenth digit.
cites: [shannon-weaver]
covers: [eq1, eq3, eq4]
tags: [information-theory]
