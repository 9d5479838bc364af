title: R − G and the standard free energy fall in all of the paper's examples
statement: >-
  In the paper's examples of Gaussian mixtures the information difference $R - G$ keeps falling. EM, EnM and
  variational Bayesian EM (VBEM) in practice minimise [the standard free
  energy](claim:lu2025/mean-field-minimum), or its equivalent.
class: MODELED
source: lu2025
locator: Sections 6.1, 7.1 and 8.2
scope: >-
  The mixtures of Tables 3 and 4 and of Section 7.1.3, and Table 3 with its weights swapped. We fit the exact
  distribution on the integers from −150 to 300. EM and E3M run for 50 iterations. VBEM runs for 150, on 50
  data, so that its prior matters.
falsifier: A step in one of these runs that raises $R - G$ or the free energy by more than rounding.
depends_on: [lu2025/difference-monotone, lu2025/moments-maximise-g, lu2025/vbem-free-energy]
check: checks/lu2025/descent.py::descent_in_examples
predicts:
  largest rise of R − G:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  largest rise of the standard free energy:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
  largest rise of VBEM's free energy:
    at_most: 0
    tolerance: 1e-12
    units: nats
    why: Each value sums 902 terms that total under 20, so rounding stays under this.
notes: >-
  These runs bear out [the proof that no step raises the standard free
  energy](claim:lu2025/vb-convergence-theory-flawed). The paper's own $F$ does rise in them, as the first
  control shows.
cites: [neal-hinton, beal-variational-bayes]
covers: [sec6.1]
tags: [mixtures, free-energy, variational-bayes, gaussian]
