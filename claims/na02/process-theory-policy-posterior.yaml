title: The fuller theory adds past evidence and infers precision
statement: >-
  In the process theory of Friston and colleagues, the probability of a policy depends on its free energy for the data
  so far as well as on $\gamma G$, and the precision $\gamma$ is inferred instead of being fixed.
class: MODELED
source: na02
locator: Step 3, Policy selection
covers: [policy-selection]
scope: A report of what the cited paper contains.
falsifier: The cited paper lacking either feature.
cites: [friston2017]
reason: Only reading the cited paper can test an attribution, and we have not read it.
tags: [active-inference, policy-selection]
