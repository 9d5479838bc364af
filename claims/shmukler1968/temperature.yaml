title: The collective's temperature is given by 1/T = ln((N + K)/K)
statement: >-
  On the energy levels $k = 0, 1, 2, \dots$ the Gibbs law at temperature $T$ is $w_k = (1 - e^{-1/T})\,e^{-k/T}$,
  and its mean is $1/(e^{1/T} - 1)$. For $N$ automata that share a total of $K$ the mean must be $K/N$, and so
  $$\frac{1}{T} = \ln\frac{N+K}{K}.$$
class: MODELED
source: shmukler1968
locator: Eq 7, Eq 8, and the sentence after Eq 9
covers: [eq7, eq8]
scope: >-
  $T > 0$ and $K > 0$. The note prints $\ln (N+K)/K$, and the first form of Eq 9 shows that this is the logarithm of
  the whole ratio. The law describes an automaton of the collective only
  [when $N$ is large](claim:shmukler1968/geometric-limit).
falsifier: A pair $N$, $K$ for which the Gibbs law at this temperature has a mean other than $K/N$.
check: checks/shmukler1968/marginal.py::temperature
over:
  L: [2, 10, 30]
  N: {at_least: 2}
  K: {at_least: 1}
where: K <= 4 * N
predicts:
  difference from Eq 7:
    equals: 0
    tolerance: 1e-13
    why: The law on $L$ levels is Eq 7 divided by $1 - e^{-L/T}$, which tends to 1. The slack is for rounding.
  summed mean over Eq 8:
    equals: 1
    tolerance: 1e-13
    why: The mean on $L$ levels falls short of Eq 8 by $L/(e^{L/T} - 1)$, which tends to 0 and is added back.
  Eq 8 over K/N:
    equals: 1
    tolerance: 1e-13
    why: The same rounding. The mean rises strictly with T, so no other temperature fits.
proof: required
tags: [collective, thermodynamics, boltzmann]
amendments:
  - date: 2027-01-02
    reason: >-
      The range of cases now stands in the record, and the claim is proved on it, where it was sampled. The sum stops at
      L levels and allows for its tail, where it neglected it.
