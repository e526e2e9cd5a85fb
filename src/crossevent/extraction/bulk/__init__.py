"""Extraction that outlasts bad documents and interruptions, in one process or on Ray."""
