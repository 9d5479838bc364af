"""Statements written as `formula ; conditions`. The letters k, m and n are whole numbers."""

import re
from pathlib import Path

import numpy as np

from claimbook.formulas.formula import parse_conditions
from claimbook.proving.expressions import Expr, variable
from claimbook.proving.statements import Region, Relation, Variable


def relations(text, names):
    arrays = {name: np.array(variable(name), dtype=object) for name in names}
    for formula in parse_conditions(text, names):
        left, right = (side.item() for side in formula.as_expressions({}, arrays))
        gap = right - left if "<" in formula.relation else left - right
        if formula.relation == "!=":
            yield Relation(Expr("abs", gap), ">")
        else:
            yield Relation(gap, formula.relation.replace("<", ">"))


def stated(line):
    formula, *conditions = line.split(";")
    names = sorted(set(re.findall(r"\b[a-z]\b", line)) - {"i"})
    [goal] = relations(formula.strip(), names)
    variables = tuple(Variable(name, integer=name in "kmn") for name in names)
    return goal, Region(
        variables, tuple(each for text in conditions for each in relations(text.strip(), names))
    )


def lines_of(name):
    lines = (Path(__file__).parent / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]
