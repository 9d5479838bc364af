"""What the working tree changes in meaning against a git revision. Executes no check."""
