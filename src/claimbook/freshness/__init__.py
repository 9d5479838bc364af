"""What a job touched, and the one rule for reusing its receipt."""
