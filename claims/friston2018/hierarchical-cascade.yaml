title: A hierarchy can be inverted as a cascade of reductions
statement: >-
  In a hierarchical model, each level supplies the prior of the level beneath it. The reduced free energy of the lower
  level, as a function of that prior, acts as the log likelihood of the upper one. So the whole can be inverted with
  the lower level fitted only once.
class: MODELED
source: friston2018
locator: Eqs 16-17, which the reading note LIT-614 describes but does not print
covers: [eq16, eq17]
scope: >-
  Tested for two linear Gaussian levels, subjects within a group, with the noise and the covariance between
  subjects known. There the cascade is exact; elsewhere it carries the errors of the subjects' fits. We have
  not seen the paper's equations, and derived ours from the description. The inputs are bounded for the sake
  of floating point, and not of the claim: with entries of the design and means up to 5 and data up to 10,
  rounding alone can exceed the tolerance.
falsifier: A hierarchy whose evidence or posteriors, found by the cascade, are not those of one joint inversion.
depends_on: [friston2018/reduced-free-energy-exact, friston2018/gaussian-closed-form]
check: checks/friston2018/regressions.py::hierarchical_cascade
over:
  subjects: [1, 3, 6]
  rows: [2, 8]
  n: [1, 2, 3]
  design: {at_least: -2, at_most: 2, shape: [subjects, rows, n]}
  y: {at_least: -6, at_most: 6, shape: [subjects, rows]}
  means: {at_least: -2, at_most: 2, shape: [2, n]}
  variances: {at_least: 0.1, at_most: 10, shape: [3, n]}
where: ['(rows - 2) * (subjects - 6) == 0', 'subjects * n <= 12', 'rows <= 2 * n**2']
predicts:
  error in the log evidence:
    equals: 0
    tolerance: 1e-8
    units: nats
    why: Rounding of 1e-16, in log densities of up to about 1e3, magnified by condition numbers of up to about 1e4.
  error in the group's moments:
    equals: 0
    tolerance: 1e-9
    why: The same rounding and conditioning, in means and variances of up to about 1e2.
  error in the subjects' moments:
    equals: 0
    tolerance: 1e-9
    why: As for the group.
notes: >-
  Each case fits its subjects under a provisional prior of its own, which the joint inversion never sees. Their
  agreement shows that this prior leaves no trace. The control fails to divide it out, and so counts it once for every
  subject. The three covariances, with random axes and principal `variances`, are those of the group's prior, of the
  provisional prior, and between subjects.
tags: [model-reduction, gaussian, hierarchy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record where a reader sees it, with bounds on the design, data and means, which
      were drawn from normal laws. The claim now rests on the exact case of the reduced free energy, which is
      the one tested.
