"""A module per file format, and the catalogue of public corpora."""
