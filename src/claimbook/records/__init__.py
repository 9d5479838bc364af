"""Reads a ledger's files into typed records, and finds every problem in them. Executes no check."""
