"""Hands the pages to MkDocs, or writes them out for another generator."""
