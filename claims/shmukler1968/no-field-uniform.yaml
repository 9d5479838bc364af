title: Without a field, all states are equally likely
statement: >-
  Say that a *field* acts on the automaton when its transition matrix is not doubly stochastic, so that
  $\sum_i p_{ij} \ne 1$. Without a field, all $2n$ states have the same final probability and share one energy
  level, and the automaton does no better than one that picks its action at random.
class: MODELED
source: shmukler1968
locator: Eq 1 and the sentence after it
covers: [eq1]
scope: >-
  An irreducible chain, where $p_{ij}$ is the probability of a step from state $i$ to state $j$. Eq 1 is read as
  holding for *some* column $j$. Chance is the mean penalty $(p_1 + p_2)/2$ of a fair choice between actions that
  are penalised with probabilities $p_1$ and $p_2$.
falsifier: >-
  An automaton without a field whose stationary law is not uniform, or that beats chance.
depends_on: [shmukler1968/nearest-neighbour-chain]
cites: [romanovskii1949]
check: checks/shmukler1968/chain.py::without_field
over:
  n: [1, 2, 3, 4, 5]
  p1: {above: 0, below: 1}
  p2: {above: 0, below: 1}
  weights: {kind: distribution, shape: 3, above: 0}
predicts:
  step in the law that is not due to the field:
    equals: 0
    tolerance: 1e-13
    why: >-
      The identity is $(w_k - w_{k+1})\,p_{k,k+1} = w_{k+1} \sum_{j \le k} (\sum_i p_{ij} - 1)$. Without a field its right
      side is 0, so all weights are equal. The slack is for rounding.
  gain over chance: {equals: 0, tolerance: 1e-13, units: penalties per step, why: The uniform law plays each action half the time.}
  mixture's law less the uniform:
    equals: 0
    tolerance: 1e-13
    why: The elimination never subtracts, so each weight carries only a few dozen roundings.
proof: required
notes: >-
  For this automaton the field vanishes only at $p_1 = p_2 = 1/2$, or at any $p_1 = p_2$ when $n = 1$, so the check
  also solves a family of other doubly stochastic chains, though not all. A field is needed to beat chance but is not enough, and the note
  does not say that it is: $n = 2$ with $p_1 = p_2 = 1/4$ has a field and the law $(3, 1, 1, 3)/8$, and does
  just as well as chance.
tags: [automata, markov-chains]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. For the
      automaton an identity covers every environment; the other chains are mixtures of three fixed shuffles, where two
      were random.
