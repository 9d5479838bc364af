"""Keeps work that follows from its inputs alone, such as parsed records and rendered pages, but no status."""
