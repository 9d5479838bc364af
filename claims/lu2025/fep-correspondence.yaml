title: Perception and action are the two matchings of semantic variational Bayes
statement: >-
  The free energy principle minimises one quantity over an organism's internal states and over its actions.
  These correspond to fitting the likelihoods $P(x|\theta_j)$ and to choosing the channel of actions $P(a|x)$.
  The principle goes beyond that of maximum entropy by adding a criterion of maximum likelihood.
class: HYPOTHESIZED
source: lu2025
locator: Sections 1, 6.2 and 6.3; Eq 51
falsifier: A model of active inference whose two optimisations have no such counterparts.
reason: >-
  It maps one vocabulary onto another. Equation 51 is a cited definition, and no agent is specified that could
  be run.
notes: >-
  The mapping takes the free energy to be the cross-entropy $H(X|Y_\theta)$, which [differs from the standard
  free energy](claim:lu2025/f-is-standard-vfe) by $I(X;Y)$.
cites: [jaynes1957, gottwald-braun]
covers: [eq51]
tags: [free-energy-principle, active-inference, maximum-entropy]
