"""Turns verdicts into the site's pages and files. Knows no site generator."""
