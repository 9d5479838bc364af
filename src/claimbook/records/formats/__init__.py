"""Reads each kind of file that a ledger holds: YAML, BibTeX, prose, numbers and the source of checks."""
