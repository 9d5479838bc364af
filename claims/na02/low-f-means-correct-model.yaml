title: A low free energy shows that the model is right
statement: A small value of the variational free energy $F$ shows that the generative model is the right one.
class: INADMISSIBLE
source: na02
locator: Recorded INADMISSIBLE / NEGATIVE, row 2
covers: [recorded-claims]
cites: [buckley2017]
check: checks/na02/free_energy.py::lucky_model
expect: illustrated
reason: >-
  The chapter rejects this as a non sequitur, and the example supports the rejection.
  A coin shows heads 70% of the time. After one head, a model that says 99% has
  $F = 0.010$ nats, against 0.357 for the truth. This model does lose in the long run, as the control shows, but
  [another wrong model never does](claim:na02/low-f-is-no-certificate).
predicts:
  F less the true model's: {below: 0, units: nats, why: A wrong model that scores better than the truth defeats the inference.}
tags: [free-energy, variational-bayes]
