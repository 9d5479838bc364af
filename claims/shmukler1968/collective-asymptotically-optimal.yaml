title: Each automaton in the collective is asymptotically optimal
statement: >-
  Under the transition probabilities that the interactions set up, every automaton of the collective is
  asymptotically optimal. In the theory of learning automata, that means that its mean penalty tends to the least
  possible as its memory grows.
class: MODELED
source: shmukler1968
locator: Last sentence on the collective
covers: [rates]
scope: >-
  A large collective of $N$ automata with total $K$. The note gives no argument, and the automata of its collective
  have one ladder of levels and no actions to choose between. The set-up of the check is ours:
  [Tsetlin's automaton](claim:shmukler1968/nearest-neighbour-chain) of depth $n$, whose worse action is penalised
  with probability $4/5$.
falsifier: >-
  Once actions and penalties are specified, a mean penalty that stays above that of the best action however deep
  the memory.
depends_on: [shmukler1968/mean-field-rates]
check: checks/shmukler1968/rates.py::deep_memory
expect: illustrated
reason: >-
  With no actions in the collective, the claim cannot be decided as it stands. The computation supports what is
  probably meant. If a step up counts as a penalty, then penalties make up $K/(N + 2K)$ of the moves, which is always
  less than $1/2$. A two-action automaton whose better action is penalised at that rate $p_1$ does see its mean
  penalty $M$ fall to $p_1$ as its memory deepens. The condition matters: with penalties of $3/5$ and $4/5$, $M$
  tends to $13/20$ and not to $3/5$.
predicts:
  share of steps up: {below: 1/2, why: 'A partner on level 0 has nothing to give, so steps up are the rarer.'}
  excess penalty at depth 100:
    equals: 0
    tolerance: 1e-12
    units: penalties per step
    why: The weight of the worse action falls like (K/(N + K))^n, which is 3e-13 at K = 3N and n = 100.
tags: [automata, collective, learning]
amendments:
  - date: 2027-01-02
    reason: >-
      The first control is written in place, and still gives a step up the probability 1/2.
