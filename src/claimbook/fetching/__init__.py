"""`claimbook source`: asks a DOI resolver for BibTeX, and adds it to the ledger."""
