title: To each automaton, the others are a fixed random environment
statement: >-
  For one automaton, meeting the others is like receiving rewards and penalties from an environment. It steps down
  with probability $p_{k,k-1} = 1/2$ and up with probability $p_{k-1,k} = (1 - w_0)/2$, where $w_0$ is the
  probability that its partner is on level 0. The logarithm of the ratio of the two is the inverse temperature $1/T$.
class: MODELED
source: shmukler1968
locator: Unnumbered formulas for the transition probabilities, and the text around them
covers: [rates]
scope: >-
  A stationary collective of $N$ automata with total $K$, both large, and a level $k \ge 1$ that is small beside
  them. The probabilities are conditional on being in the pair drawn. Per cycle, both are smaller by the factor $2/N$.
falsifier: Exact conditional probabilities that do not approach these values as $N$ grows.
depends_on: [shmukler1968/microcanonical-uniform, shmukler1968/geometric-limit, shmukler1968/temperature]
check: checks/shmukler1968/rates.py::effective_rates
over:
  N: [2, 3, 4]
  K: [1, 2, 3, 4, 5]
predicts:
  step down minus 1/2: {equals: 0, why: 'Any partner can take a unit, so this is exact at every size.'}
  step up minus its finite form: {equals: 0, why: Both routes are in exact fractions.}
  error of the step up at large N:
    equals: 0
    tolerance: 3e-6
    why: >-
      The two forms differ by |kN − 2K| / (2(N + K)(N + K − k − 2)), which is less than this for k < 10 once N and K
      are multiplied by a million.
  ratio minus exp(1/T): {equals: 0, why: 'By Eq 9, exp(1/T) is (N + K)/K, so both are exact fractions.'}
proof: required
notes: >-
  At finite size the step up from level $k < K$ depends on the level, since an automaton that holds more leaves
  less for its partners:
  $$p_{k,k+1} = \frac{K-k}{2(N+K-k-2)}.$$
  This finite form is our addition. The check confirms it on small chains and then takes it to large $N$.
  That is exact at each size tried, and is no proof of the limit.
tags: [automata, collective, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The sizes now stand in the record, and every one is required to be decided exactly. The large collective is each
      of these a million times over, in fractions.
