title: The five-step loop is a method, not a result
statement: >-
  Work proceeds in five steps. Perceive, by minimising the variational free energy $F$ of a belief. Predict what
  acting will show, and what would prove that wrong. Choose, by minimising the expected free energy $G$ of a policy. Act.
  Then observe, and update the model. The chapter offers this as a procedure, which establishes nothing in itself.
class: MODELED
source: na02
locator: Opening; The loop, in five steps; Step 2; Honest fence
covers: [loop, step2]
scope: The working practice of the chapter's own programme.
falsifier: None. A procedure can be useful or not, but it is neither true nor false.
reason: It prescribes a way of working and predicts nothing. The mathematics of its steps has claims of its own.
notes: >-
  Step 4 takes the policy of lowest $G$, which is the mode of [the softmax of step 3](claim:na02/softmax-limits), or its
  limit at high precision. The agent in [our T-maze](claim:na02/goal-only-failure) runs the loop in this way. The
  chapter gives no source for its remark that mistaking $F$ for $G$ is the commonest error in practice.
tags: [active-inference, method]
