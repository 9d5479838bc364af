title: Convergent evolution points to an optimum
statement: >-
  When separate lineages evolve the same design, that is evidence that the design is optimal under its constraints. The
  chapter pairs this with a warning: ancestry, drift, development and accident leave many traits that are optimal for nothing.
class: HYPOTHESIZED
source: na02
locator: Nature as the authority, first two paragraphs
covers: [nature]
scope: Evolutionary biology at large.
falsifier: Convergent traits lying no nearer than other traits to optima that were computed independently.
cites: [gould1979]
reason: It needs comparative data on many traits, and the chapter presents none.
notes: >-
  The chapter gives this no class, so the class is ours. Gould and Lewontin are cited for the warning only. The two examples
  of accidents, the vertebrate retina and the recurrent laryngeal nerve, have no citation of their own.
tags: [evolution]
