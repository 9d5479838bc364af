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
  An irreducible, doubly stochastic chain whose stationary law is not uniform, or such an automaton that beats
  chance.
depends_on: [shmukler1968/nearest-neighbour-chain]
cites: [romanovskii1949]
check: checks/shmukler1968/chain.py::without_field
predicts:
  spread of the automaton's law: {equals: 0, why: 'The largest weight equals the smallest, in exact fractions.'}
  gain over chance: {equals: 0, units: penalties per step, why: 'Each action is played half the time, exactly.'}
  spread of a random chain's law:
    equals: 0
    tolerance: 1e-13
    why: The elimination never subtracts, so each weight carries only a few dozen roundings.
notes: >-
  For this automaton the field vanishes only at $p_1 = p_2 = 1/2$, or at any $p_1 = p_2$ when $n = 1$, so the check
  also draws general doubly stochastic chains. A field is needed to beat chance but is not enough, and the note
  does not say that it is: $n = 2$ with $p_1 = p_2 = 1/4$ has a field and the law $(3, 1, 1, 3)/8$, and does
  just as well as chance.
tags: [automata, markov-chains]
