"""Shared by every package: documents, errors, files and settings."""
