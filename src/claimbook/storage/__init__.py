"""Keeps receipts and history in SQLite."""
