title: The theory extends to Boltzmann machines, control and semantic compression
statement: >-
  The author leaves open whether the matching of channels explains restricted Boltzmann machines, how $R(G)$
  applies to control, how to measure the information in a label's intension or its context, and how to
  compress and recover text, images and speech by meaning.
class: QUAESTIO-APERTA
source: lu2021
locator: Sections 6.4, 6.5 and 7
reason: These are offered as limits of the theory and as future work, with no definite claim to test.
notes: The author takes up control in [a later paper](source:lu2025).
covers: [sec6.5]
tags: [semantic-information]
