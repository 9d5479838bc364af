title: Boltzmann's entropy is Shannon's
statement: >-
  Let $N$ molecules occupy the energies $e_i$ with frequencies $p_i$, where level $i$ has $g_i$ of a
  molecule's $G_m$ states. For large $N$, the entropy $S = k \ln \Omega$ of the $\Omega$ arrangements
  satisfies $$\frac{S}{kN} = \ln G_m - \sum_i p_i \ln \frac{p_i}{g_i/G_m},$$ which is Shannon's entropy if
  every $g_i$ is 1.
class: MODELED
source: lu2025
locator: Section 5.1, Eqs 30 and 32
scope: >-
  Independent classical molecules, in the limit of large $N$. We read the bare $G$ of Eq 32 as $G_m$. The
  limit is not proved: we test a bound that tends to 0, with `scale` times `parts` molecules on each of three
  levels.
falsifier: An exact count that does not approach the formula.
check: checks/lu2025/thermodynamics.py::boltzmann_entropy
over:
  scale: [1, 1000, 100000]
  parts: {kind: integer, at_least: 0, at_most: 4, shape: 3}
  g: {kind: integer, at_least: 1, at_most: 2, shape: 3}
where:
  - sum(parts) > 0
predicts:
  shortfall of the count, as a share of its bound:
    at_least: 0
    at_most: 1
    tolerance: 1e-9
    why: >-
      With m levels, the method of types puts the shortfall per molecule between 0 and m ln(N + 1)/N. At a
      million molecules, rounding is 1e-10 of that.
proof: required
cites: [jaynes1957]
covers: [eq30, eq32]
tags: [thermodynamics, boltzmann, maximum-entropy]
replicates: [lu2021/boltzmann-entropy]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to Eqs 43 to 46 of the 2021 paper, which Eqs 30 to 33 derive again. The two papers have one
      author, so this is no independent confirmation.
  - date: 2027-01-02
    reason: >-
      The count is now tested without rounding on every case of a range that stands in the record. The
      Boltzmann law, which can be proved, has a record of its own. That range has 3 levels of 1 or 2 states.
      The 8 levels and 6 states that were sampled are searched in lu2021/boltzmann-entropy, which bounds the
      size of the error but not its sign.
