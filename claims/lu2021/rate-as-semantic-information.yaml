title: R(D) is a semantic mutual information
statement: >-
  Read the factor $e^{s d(x,y)}$ of rate-distortion theory as a truth function $T(x|y)$ over the labels, and
  the partition function as its logical probability $T(x) = \sum_y P(y) T(x|y)$. The optimal channel is then a
  semantic Bayes posterior, and $R(D)$ equals $I(Y;X_\theta)$, the mean of $\log[T(x|y)/T(x)]$.
class: MODELED
source: lu2021
locator: Section 4.1, Eqs 30-31
scope: At the fixed point of the iteration, with one base for all logarithms.
falsifier: A converged channel whose $I(Y;X_\theta)$ differs from its Shannon information.
depends_on: [lu2021/rate-distortion-solution, lu2021/semantic-bayes]
check: checks/lu2021/rate_functions.py::rate_as_information
predicts:
  distance from the semantic posterior:
    equals: 0
    tolerance: 1e-11
    why: One more step moves the joint distribution by at most a few times the duality gap of 1e-12.
  semantic information less the rate:
    equals: 0
    tolerance: 1e-11
    units: nats
    why: >-
      The solver stops within 1e-12 nats of the optimum, and the rest allows for rounding in terms of up to
      100 nats.
notes: The middle line of Eq 31 lacks a bracket and writes both $\ln$ and $\log$. Neither affects the result.
covers: [eq30, eq31]
tags: [rate-distortion, semantic-information]
