"""Bayesian model reduction: the evidence and posterior under a new prior, from one fit under the old.

Every `reduce_*` function takes the full prior, the full posterior and the reduced prior, in that order, and
returns a `Reduction`. Its log Bayes factor is reduced minus full: a positive one favours the reduced model.
"""
