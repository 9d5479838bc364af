"""`claimbook serve`: one process that keeps the ledger in memory, and renders a page when it is asked for."""
