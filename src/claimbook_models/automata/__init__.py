"""Learning automata as Markov chains: `markov` solves chains, `tsetlin` is one automaton, `collective` many.

Chains are in floats, or exact where the probabilities are given as `Fraction`s. States count from 0.
"""
