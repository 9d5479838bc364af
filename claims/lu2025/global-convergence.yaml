title: Gaussian mixtures with n = 2 converge globally
statement: >-
  Experiments are reported to show that the fit of a Gaussian mixture with $n = 2$ reaches the global optimum,
  provided that the sample is large enough.
class: MODELED
source: lu2025
locator: Section 4.1, after Eq 25
scope: >-
  Any start, since sample size is the only condition given. The paper uses $n$ both for the number of
  components and for the repeats in EnM, and the test covers both. We fit the exact distribution on the
  integers from −150 to 300, which stands for an unlimited sample.
falsifier: Data from two Gaussians, and a start from which the fit stops at a strict local optimum.
check: checks/lu2025/mixtures.py::local_optimum
given:
  gradient at the end:
    below: 1e-6
    units: nats
    why: >-
      The fit has stopped. Central differences with a step of 1e-4 err by about 1e-8. The coordinates have no
      units: they are each mean over its fitted deviation, the log deviations and the log odds.
  least curvature at the end:
    above: 1e-5
    units: nats
    why: >-
      The end is a strict minimum, not a saddle or a plateau. Second differences with a step of 1e-4 err by
      about 1e-7.
predicts:
  least final divergence:
    at_most: 1e-6
    units: bits
    why: >-
      The global optimum has a divergence of 0. It would be enough for one of the three algorithms to come
      this close.
expect: refuted
erratum: overstated
reason: >-
  Take data from $0.6\,N(100, 15^2) + 0.4\,N(105, 2^2)$, and start with equal weights, the means 70 and 60 and
  the deviations 7 and 11. EM, E2M and E3M all stop at a strict local minimum, 0.246 bits from the data, with
  means near 80.0 and 104.7. A start in the basin of the true model does reach it. The sentence generalises
  from the author's runs, which this does not contradict, and [steady
  descent](claim:lu2025/difference-monotone) failed from no start that was searched.
covers: [sec4.1]
tags: [mixtures, gaussian]
amendments:
  - date: 2027-01-02
    reason: >-
      The three algorithms give one measurement, so that the result reads as the counterexample that it is.
      The curvature is taken in coordinates without units, and so is in nats.
