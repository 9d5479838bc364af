title: R(D) is a semantic mutual information
statement: >-
  Read the factor $e^{s d(x,y)}$ of rate-distortion theory as a truth function $T(x|y)$ over the labels, and
  the partition function as its logical probability $T(x) = \sum_y P(y) T(x|y)$. The optimal channel is then a
  semantic Bayes posterior, and $R(D)$ equals $I(Y;X_\theta)$, the mean of $\log[T(x|y)/T(x)]$.
class: MODELED
source: lu2021
locator: Section 4.1, Eqs 30-31
scope: >-
  At the fixed point of the iteration, with one base for all logarithms. A fixed point is given by its joint
  distribution, proportional to `weights`, and by the largest truth value at each instance, `peaks`. These
  determine the truth table. Labels out of use add nothing to any mean, and are left out. Instances and labels
  come in any order, so a table is compared at its first entry.
falsifier: A converged channel whose $I(Y;X_\theta)$ differs from its Shannon information.
depends_on: [lu2021/rate-distortion-solution, lu2021/semantic-bayes]
check: checks/lu2021/rate_functions.py::rate_as_information
over:
  instances: [2, 8]
  labels: [2, 5]
  weights: {at_least: 0, shape: [instances, labels]}
  peaks: {above: 0, at_most: 1, shape: instances}
where:
  - instances == 2 * labels - 2
  - sum(weights[i] for i in range(instances)) > 0
  - sum(weights[:, j] for j in range(labels)) > 0
predicts:
  distance from the semantic posterior:
    equals: 0
    tolerance: 1e-12
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
  semantic information less the rate:
    equals: 0
    tolerance: 1e-12
    units: nats
    why: The tolerance is for rounding in the drawn cases. The proof uses none.
proof: required
notes: The middle line of Eq 31 lacks a bracket and writes both $\ln$ and $\log$. Neither affects the result.
covers: [eq30, eq31]
tags: [rate-distortion, semantic-information]
amendments:
  - date: 2027-01-02
    reason: >-
      It was sampled with a solver, and is now tested at the fixed points themselves: proved for positive
      entries, with zeros searched.
