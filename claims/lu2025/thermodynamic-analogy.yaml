title: Information is like free energy, and semantic information like exergy
statement: >-
  Shannon information $R$ is analogous to a gain of physical free energy, semantic information $G$ to a gain
  of exergy, and $G/R$ to the efficiency of work. Variational free energy is analogous to an entropy, so its
  name invites misunderstanding.
class: HYPOTHESIZED
source: lu2025
locator: Abstract; Sections 5.2, 8.1 and 9
falsifier: >-
  None as worded. With a stated conversion between the quantities, a system in which they move apart would
  refute it.
reason: An analogy and a judgement about a name, with nothing to compute.
notes: >-
  Its quantitative supports are tested separately. The [link between $F$ and
  entropy](claim:lu2025/vfe-is-entropy) is true by definition. That with [Shannon
  information](claim:lu2025/thermal-shannon-information) holds on one reading and fails on another, and that
  with [exergy](claim:lu2025/exergy-and-free-energy) fails.
covers: [sec5.2]
tags: [thermodynamics, free-energy-principle]
amendments:
  - date: 2027-01-02
    reason: The note follows the claim on exergy, which is now refuted.
