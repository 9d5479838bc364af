"""Proofs by signs, cases, derivatives, intervals and Z3, for statements in a few variables.

`strategy` orders the `methods`, each of which reduces a `Goal` to simpler ones. Throughout, a fact about an
expression is meant *wherever that expression is defined*. That it is defined everywhere is shown first, by
`definedness`, and a method that differentiates shows anew that it may.
"""
