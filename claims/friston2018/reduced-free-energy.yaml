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
  The conditions of [the evidence identity](claim:friston2018/evidence-identity). The note gives no bound on the
  error, so we read "approximately" as: ever closer as more data improve $Q$. Tested on a Laplace fit of a logit, with
  70% successes and the full prior $N(0, 1)$. [With an exact fit](claim:friston2018/reduced-free-energy-exact) there
  is no error.
falsifier: An error that persists as the data grow, for a reduced prior that the reading under test admits.
depends_on: [friston2018/evidence-identity]
check: checks/friston2018/approximate.py::reduced_free_energy
expect: ambiguous
reason: >-
  It depends on which reduced priors are meant. For a smooth one, $N(0, 1/4)$ in the trial, the error falls as $1/n$
  with $n$ trials. But the authors speak of "any new prior", and switch parameters off with what is nearly a point
  null. If that null is false it lies ever further out in the tail of $Q$, and the error grows: 0.03, 0.58 and 6.8
  nats after 10, 100 and 1,000 trials. The evidence against the null is by then 79 nats, so the choice of model is
  unaffected, and the note promises no particular accuracy.
predicts:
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
  $\tilde F$ need not lie below the reduced log evidence, and the note does not say that it does. Give $\theta_1$ and
  $\theta_2$ independent priors $N(0, 1)$, observe $\theta_1 + \theta_2$ plus unit noise to be 3, fit by mean field,
  and fix both parameters at 0: then $\tilde F$ is too high by exactly 1 nat.
cites: [friston2011]
tags: [model-reduction, model-evidence, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      Now ambiguous: the point null is the paper's own use of the formula, so it is a second reading and no wrong
      variant. The exact case became friston2018/reduced-free-energy-exact.
