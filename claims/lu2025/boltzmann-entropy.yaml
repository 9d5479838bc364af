title: Boltzmann's entropy is Shannon's, and peaks at the Boltzmann law
statement: >-
  Let $N$ molecules occupy the energies $e_i$ with frequencies $p_i$, where level $i$ has $g_i$ of a
  molecule's $G_m$ states. For large $N$, the entropy $S = k \ln \Omega$ of the $\Omega$ arrangements
  satisfies $$\frac{S}{kN} = \ln G_m - \sum_i p_i \ln \frac{p_i}{g_i/G_m},$$ which is Shannon's entropy if
  every $g_i$ is 1. At a given mean energy the equilibrium is $p_i \propto g_i \exp(-e_i/kT)$.
class: MODELED
source: lu2025
locator: Section 5.1, Eqs 30–33
scope: Independent classical molecules, in the limit of large $N$. We read the bare $G$ of Eq 32 as $G_m$.
falsifier: >-
  An exact count that does not approach the formula, or a distribution with the same energy and more entropy.
check: checks/lu2025/thermodynamics.py::boltzmann_entropy
predicts:
  shortfall of the count, as a share of its bound:
    at_least: 0
    at_most: 1
    tolerance: 1e-9
    why: >-
      With m levels, the method of types puts the shortfall per molecule between 0 and m ln(N + 1)/N. At a
      million molecules, rounding is 1e-10 of that.
  distance of Eq 33 from the Boltzmann law:
    equals: 0
    tolerance: 1e-14
    why: A probability formed by a few products and sums is good to some tens of rounding errors of 1e-16.
  entropy gained at equal energy:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each route sums at most 200 terms with logarithms below 20, so rounding stays under this.
cites: [jaynes1957]
covers: [eq30, eq31, eq32, eq33]
tags: [thermodynamics, boltzmann, maximum-entropy]
replicates: [lu2021/boltzmann-entropy]
amendments:
  - date: 2027-01-02
    reason: >-
      Linked to Eqs 43 to 46 of the 2021 paper, which Eqs 30 to 33 derive again. The two papers have one
      author, so this is no independent confirmation.
