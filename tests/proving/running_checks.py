"""Runs a function on symbols, as a check over a domain is run, and tries to prove what it returns."""

from fractions import Fraction

import numpy as np

from claimbook.proving import algebra
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import rational, variable
from claimbook.proving.statements import Region, Relation, Variable
from claimbook.proving.symbolic import as_expr, certificate_of, running, symbolic_array

ZERO, ONE = Fraction(0), Fraction(1)
ENDS = {
    "real": (),
    "positive": (ZERO, None, False),
    "weights": (ZERO,),
    "share": (ZERO, ONE, False),
    "inner": (ZERO, ONE, False, False),
    "unit": (ZERO, ONE),
}


class Domain:
    """Each input is a kind and a shape, such as `("distribution", 3)`. A "sparse" one may have zeros."""

    def __init__(self, inputs):
        self.variables, self.conditions = [], []
        self.inputs = {name: self.made(name, kind, shape) for name, (kind, *shape) in inputs.items()}
        self.region = Region(tuple(self.variables), tuple(self.conditions))

    def made(self, name, kind, shape):
        if kind in ("distribution", "sparse"):
            weights = self.made(name, "positive" if kind == "distribution" else "weights", shape)
            totals = weights.sum(axis=-1, keepdims=True)
            if kind == "sparse":
                self.conditions += [Relation(total, ">") for total in totals.flat]
            return weights / totals
        if kind == "covariance":
            lower = np.where(np.eye(*shape), rational(1), rational(0))[None]
            for row, column in zip(*np.tril_indices(*shape, -1), strict=True):
                lower[:, row, column] = self.made(f"{name}{row}{column}", "real", ())
            return lower * self.made(name, "positive", shape) @ lower.mT
        array = np.empty((1, *shape), dtype=object)
        for index in np.ndindex(array.shape):
            self.variables.append(Variable(f"{name}{index}", *ENDS[kind]))
            array[index] = variable(f"{name}{index}")
        return array


def proved(check, sign, **inputs):
    """The methods by which `check(...) sign 0` is proved. Raises `GaveUp`."""
    domain = Domain(inputs)
    workings = Workings(domain.region)
    with running(workings):
        values, certificates = certificate_of(check(*map(symbolic_array, domain.inputs.values())))
    values = np.asarray(values, dtype=object)
    return {
        algebra.prove(
            Relation(as_expr(values[index]), sign),
            workings,
            None if certificates is None else certificates[index],
        ).method
        for index in np.ndindex(values.shape)
    }
