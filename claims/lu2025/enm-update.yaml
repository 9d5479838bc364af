title: EnM generalises EM, and its shortcut needs settled weights
statement: >-
  The EnM algorithm repeats the E-step and the update of the weights $P(y)$ a number $n$ of times before it
  refits the components, so $n = 1$ is EM. Its shortcut for a new component,
  $P(x)\,P(x|\theta_j)/P_\theta(x)$, is the exact update times $P^{+1}(y_j)/P(y_j)$, the ratio of the new
  weight to the old. It therefore sums to 1 only when the weights have settled. Here $P(x)$ is the data and
  $P_\theta(x)$ the model's mixture.
class: MODELED
source: lu2025
locator: Section 4.1, Eqs 22–24
scope: Positive weights. For finite $n$ the shortcut has to be normalised before its moments are taken.
falsifier: Updates that differ by anything but that ratio, or a step of E1M that is not a step of EM.
check: checks/lu2025/mixtures.py::enm_update
predicts:
  distance of Eq 24, rescaled, from Eq 23:
    equals: 0
    tolerance: 1e-13
    why: Logarithms of up to 100 multiply the rounding of a probability by that much.
  distance from textbook EM:
    equals: 0
    tolerance: 1e-11
    why: The textbook variance subtracts numbers near 4,000, where one rounding is 5e-13.
covers: [eq22, eq23, eq24]
tags: [mixtures]
