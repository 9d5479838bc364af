title: Organisms maximise the efficiency of information
statement: >-
  The principle of maximum information efficiency, the ratio of semantic to Shannon information, is proposed
  as an account of how organisms organise themselves. It may explain trade-offs between senses, pleasures that
  do harm, and aesthetic preferences, and may be combined with deep learning.
class: HYPOTHESIZED
source: lu2025
locator: Sections 8.4 and 9
falsifier: >-
  Sensory systems that are measured to lie far from the best efficiency, for a task that was fixed beforehand.
reason: >-
  The author offers it as a direction to explore. A test needs a way to measure both kinds of information in
  an organism, and the paper gives none.
notes: >-
  One of the examples assumes that eagles see only black and white. The paper cites no source for this, and we
  have not verified it.
covers: [sec8.4]
tags: [free-energy-principle, evolution, semantic-information]
