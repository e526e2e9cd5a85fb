"""Corpora by name, and their splits."""
