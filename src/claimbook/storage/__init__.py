"""Keeps receipts and history in SQLite, and decides when a receipt may stand in for a job."""
