notice: >-
  **Read the source before you rely on a finding.** A language model wrote these paraphrases and their checks, and no
  author has reviewed them. The ledger reproduces known results. The works that the five documents cite are known to
  us only second-hand.
