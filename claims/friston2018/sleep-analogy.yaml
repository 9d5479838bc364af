title: Sleep may be model reduction in the brain
statement: >-
  Sleep, or reflection without new input, may serve a brain as
  [offline model reduction](claim:friston2018/agent-pruning) serves an artificial agent.
class: HYPOTHESIZED
source: friston2018
locator: Section 7.2, as reported in the reading note LIT-614
covers: [sec7.2]
scope: The reading note reports this as a likeness only, and mentions no biological data.
falsifier: The synapses that weaken in sleep are found to bear no relation to the evidence for models that lack them.
reason: It needs measurements of brains, and no simulation can stand in for them.
cites: [friston2017curiosity]
tags: [model-reduction, learning]
