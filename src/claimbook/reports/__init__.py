"""Verdicts as text for people and programs: the terminal, JSON, CSV, JUnit and GitHub Actions."""
