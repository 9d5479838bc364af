"""What git knows of the repository that a ledger lies in. Nothing here changes a repository."""
