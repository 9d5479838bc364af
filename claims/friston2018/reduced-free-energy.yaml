title: One fit gives the free energy under another prior, approximately
statement: >-
  Let a model with prior $P(\theta)$ be fitted, giving an approximate posterior $Q$ and a free energy $F$, which
  bounds the log evidence from below. Under a reduced prior $\tilde P(\theta)$ the free energy is then
  $$\tilde F \approx F + \ln \mathrm{E}_Q\left[\frac{\tilde P(\theta)}{P(\theta)}\right].$$
class: MODELED
source: friston2018
locator: Eq 9, as reported in the reading note LIT-614
covers: [eq9]
scope: >-
  The conditions of [the evidence identity](claim:friston2018/evidence-identity). The note gives no bound on the error,
  so we read "approximately" as: exact when $Q$ and $F$ are, and ever closer as $Q$ improves, for a fixed smooth
  reduced prior.
falsifier: An error when the fit is exact, or one that persists, for a smooth reduced prior, as $Q$ becomes accurate.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/identity.py::reduced_free_energy
predicts:
  error with exact Q:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: Rounding of 1e-16, in log densities of up to about 1e3, magnified by condition numbers of up to about 1e4.
  order of the Laplace error:
    equals: 1
    tolerance: 0.1
    why: >-
      Laplace's method errs by a term in $1/n$ for $n$ trials. The order is measured between $10^4$ and $10^5$ trials,
      where later terms are slight; the slack need only tell it from the orders 1/2 and 3/2.
  mean-field excess:
    equals: 1
    tolerance: 1e-13
    units: nats
    why: The value in the example below, worked by hand, to some hundred roundings. It shows that the result is no bound.
notes: >-
  Two stronger readings fail, and the note asserts neither. First, $\tilde F$ need not lie below the reduced log
  evidence. Give $\theta_1$ and $\theta_2$ independent priors $N(0, 1)$, observe $\theta_1 + \theta_2$ plus unit noise
  to be 3, fit by mean field, and fix both parameters at 0: then $\tilde F$ is too high by exactly 1 nat. Second, the
  error can grow with the data if the new prior sits far out where $Q$ is poor. For a logit with 70% successes and a
  point null at 0, it is 0.03, 0.58 and 6.8 nats after 10, 100 and 1,000 trials. The evidence against that null is by
  then 79 nats, so the choice of model is unaffected.
cites: [friston2011]
tags: [model-reduction, model-evidence, free-energy]
