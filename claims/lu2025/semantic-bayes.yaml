title: A truth function and a source give a likelihood
statement: >-
  A truth function $T(\theta_j|x)$, from 0 to 1, says how well the label $y_j$ fits the instance $x$. Its mean
  under the source $P(x)$ is the logical probability $T(\theta_j)$, and $$P(x|\theta_j) =
  \frac{P(x)\,T(\theta_j|x)}{T(\theta_j)}$$ is a distribution over instances. Truth and distortion are
  interchangeable through $d = -\log T(\theta_j|x)$. The logical probabilities of all the labels may add up to
  more than 1.
class: MODELED
source: lu2025
locator: Section 3.1, Eqs 3–6
scope: >-
  Finitely many instances, and $T(\theta_j) > 0$. Distortion is in nats, since Eq 6 inverts it with $\exp$.
falsifier: >-
  A likelihood that does not sum to 1, that differs when built from distortions, or that depends on the scale
  of its truth function.
check: checks/lu2025/measures.py::semantic_bayes
predicts:
  distance of a likelihood's sum from 1:
    equals: 0
    tolerance: 1e-14
    why: A probability formed by a few products and sums is good to some tens of rounding errors of 1e-16.
  distance from the form with distortions:
    equals: 0
    tolerance: 1e-13
    why: Distortions of up to 60 multiply the rounding of a probability by that much.
  change when each truth function is rescaled:
    equals: 0
    tolerance: 1e-14
    why: A probability formed by a few products and sums is good to some tens of rounding errors of 1e-16.
  sum of two logical probabilities:
    equals: 1.6
    tolerance: 1e-14
    why: On two equally likely instances, a tautology has 1 and the truth function (1, 0.2) has 0.6.
cites: [davidson]
covers: [eq3, eq4, eq5, eq6]
tags: [truth-functions, semantic-information]
