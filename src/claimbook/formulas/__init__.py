"""Formulas as a record states them. One is parsed and never executed. `formula` is the way in.

`parsing` turns text into a `tree`, and `sizes` refuses numbers that are too large. `shapes` lays a tree out
as steps for given sizes, and `evaluating` takes those steps on floats or on expressions.
"""
