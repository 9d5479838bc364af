title: A mean-field update needs only the Markov blanket
statement: >-
  Let the approximate posterior be a product of factors $Q(\theta_i)$. With the others held fixed, the factor that
  maximises the free energy is
  $$Q(\theta_i) \propto \exp \mathrm{E}_{Q_{\setminus i}}\left[\ln P(y, \theta)\right],$$
  the softmax of the log joint averaged over those others. Only the factors in the Markov blanket of $\theta_i$ affect it.
class: MODELED
source: friston2018
locator: Eq 5, as described in the reading note LIT-614
covers: [eq5]
scope: >-
  A single update. Once all the updates have converged, a variable outside the blanket can still matter, by
  way of those inside. The blanket is that of a graphical model: parents, children, and the children's other
  parents. Tested on the variable $t$ of the network $e \to a \to t \to c \leftarrow b$, $c \to d$, with 2 or
  4 values of $t$, 2 of each other variable, and positive tables. The note gives the update in words, and the
  formula is our rendering.
falsifier: Another factor with a higher free energy, or an update that moves when a factor outside the blanket is changed.
check: checks/friston2018/blanket.py::mean_field_update
over:
  n: [2, 4]
  e: {kind: distribution, above: 0, shape: 2}
  a: {kind: distribution, above: 0, shape: [2, 2]}
  t: {kind: distribution, above: 0, shape: [2, n]}
  b: {kind: distribution, above: 0, shape: 2}
  c: {kind: distribution, above: 0, shape: [n, 2, 2]}
  d: {kind: distribution, above: 0, shape: [2, 2]}
  beliefs: {kind: distribution, shape: [5, 2]}
  changed: {kind: distribution, shape: [2, 2]}
  rival: {kind: distribution, shape: n}
predicts:
  lead over a rival:
    at_least: 0
    tolerance: 1e-11
    units: nats
    why: Each free energy sums some hundred terms to a total of under 200, with roundings of up to 3e-14.
  change from outside the blanket:
    equals: 0
    tolerance: 1e-10
    why: The terms of $e$ and $d$ cancel in the softmax, up to the rounding of 32 terms with a total of under 200.
proof: required
notes: >-
  The update is computed from the whole joint table, by code that is not told the graph. The free energy here is the
  lower bound $\mathrm{E}_Q[\ln P] + H[Q]$.
tags: [mean-field, markov-blankets, free-energy]
amendments:
  - date: 2027-01-02
    reason: >-
      The range moved into the record so that the update can be proved best against every rival. Only the
      variable updated still has up to 4 values. The others have 2, where the samples gave them up to 4.
