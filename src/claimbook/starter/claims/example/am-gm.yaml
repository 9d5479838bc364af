# yaml-language-server: $schema=../../ledger/claim.schema.json
# A worked example. To remove it, delete this file and ledger/example.bib.
title: The arithmetic mean is at least the geometric mean
class: MODELED
source: cauchy1821
locator: Note II
formula: (a + b) / 2 >= sqrt(a * b)
over: {a: {at_least: 0}, b: {at_least: 0}}
