"""Decides statements about real numbers without rounding. Knows nothing of claims, records or jobs.

A check or a formula is run once on `Symbolic` numbers, which gives an `Expr`. `evaluating` gives its value at
a point, exactly or as a ball, and `prover` tries each method of proof on it.
"""
