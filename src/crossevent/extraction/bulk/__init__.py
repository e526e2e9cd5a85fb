"""Extraction that survives bad documents and interruptions, in one process or on Ray."""
