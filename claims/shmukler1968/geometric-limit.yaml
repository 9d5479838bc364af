title: In a large collective, each automaton follows a geometric law
statement: >-
  When the number $N$ of automata and the total $K$ of their levels are both large, the others act on each one as a
  heat bath, and its final probability of being on level $k$ is
  $$w_k = \frac{N}{N+K}\left(\frac{K}{N+K}\right)^k.$$
class: MODELED
source: shmukler1968
locator: Eq 9, and the appeal to Stirling's formula
covers: [eq9, eq7]
scope: >-
  [The interaction rules](claim:shmukler1968/collective-conserves-energy), in the limit of large $N$ with $r = K/N$
  fixed. It is not exact at finite size: for $N = 3$ and $K = 4$ it gives $w_0 = 3/7$, where the chain has $1/3$.
falsifier: >-
  A distance from the exact law that does not vanish as $N$ grows, or a large collective that settles elsewhere.
depends_on: [shmukler1968/bose-einstein-marginal, shmukler1968/temperature]
check: checks/shmukler1968/marginal.py::geometric_limit
predicts:
  distance over its 1/N term:
    equals: 1
    tolerance: 0.01
    why: >-
      At N = 1,000 the terms left out of the expansion are of relative order 1/N. The bound allows them a
      coefficient of 10.
  simulated share minus Eq 9:
    equals: 0
    tolerance: 0.0125
    why: >-
      A share in one snapshot has a standard deviation of at most 0.014. Over 64 snapshots, correlated by about
      0.12 at most, that gives a standard error of 0.002. The bound is six of those, plus 0.0005 for finite N.
notes: >-
  The distance is total variation. Its rate of decay is our addition. Expanding the exact law gives Eq 9 times
  $1 + h_k/N$, where
  $$h_k = \frac{2k - r}{1 + r} - \frac{k(k-1)}{2r(1+r)},$$
  so that at $K = N$ the distance approaches $21/(64N)$. The simulation uses none of the counting: it starts 1,000
  automata on level 1 and applies the rules for 1.8 million cycles.
tags: [automata, collective, thermodynamics, boltzmann]
