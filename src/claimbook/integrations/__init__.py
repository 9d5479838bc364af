"""Doors onto the API from other tools."""
