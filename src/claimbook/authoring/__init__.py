"""What a check imports. None of it needs the engine."""
