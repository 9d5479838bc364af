"""A change of variables for distributions: from weights w to their shares w / Σw and their total.

In the weights, a sum over the rows of a channel has the product of the rows' totals as its denominator, which
grows exponentially with the size. In the shares it has none. The price is that the last share, 1 minus the
others, brings negative coefficients, which hide some signs. So both ways are tried.
"""

from fractions import Fraction
from functools import partial

from claimbook.proving.algebra.forms import Functions
from claimbook.proving.algebra.ratios import Ratio
from claimbook.proving.algebra.sign_sets import SignSet
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import Variable


def weights_of(total: Expr) -> list[Expr]:
    """The variables that are added up, if the expression is just that, for two or more that differ."""
    weights: dict[Expr, None] = {}
    waiting = [total]
    while waiting:
        node = waiting.pop()
        if node.operation == "add":
            waiting += reversed(node.arguments)
        elif node.operation == "variable" and node not in weights:
            weights[node] = None
        elif node is not rational(0):
            return []
    return list(weights) if len(weights) > 1 else []


def shares_of(signs: dict[Expr, SignSet], functions: Functions) -> dict[Expr, Ratio]:
    """For weights with these signs, none negative, whose total is positive."""
    *others, last = signs
    shares = {}
    for weight in others:
        span = partial(Variable, "", Fraction(0), Fraction(1), 0 in signs[weight])
        shares[weight] = functions.ring.of(functions.generator(("share", weight), span))
    shares[last] = functions.ring.one - functions.ring.sum(shares.values())
    functions.positivity.learn(shares[last], signs[last])
    return shares
