title: Exponential factors are best understood as truth functions
statement: >-
  The exponential factors and partition functions of coding theory, the maximum entropy method and physics can
  be understood as truth functions and logical probabilities. Because truth functions can be learned from
  samples, they give distortion an objective basis and allow compression by meaning. For forecasts, $R(G)$ is
  the more suitable criterion.
class: HYPOTHESIZED
source: lu2021
locator: Abstract; Sections 1, 6.1, 6.2 and 7
falsifier: >-
  Truth functions, learned from real labelled data, that do not carry over to a new source or that compress no
  better than distortions designed by hand.
depends_on: [lu2021/rate-as-semantic-information, lu2021/maxent-decomposition, lu2021/boltzmann-semantic-bayes, lu2021/semantic-kl-bound]
reason: >-
  The algebra behind the interpretation is checked in its premises. The practical promise would need labelled
  data and an agreed measure of how much meaning survives, and the paper reports no such experiment.
cites: [davidson]
covers: [sec6.2, sec6.1]
tags: [truth-functions, semantic-information, learning]
amendments:
  - date: 2027-01-02
    reason: Its premise about the Boltzmann law now has a record of its own.
