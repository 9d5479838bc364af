# Found by `claimbook hunt`, and tried by every run. Keep this file in git.
- claim: na02/minimising-f-recovers-posterior
  seed: 296245462
