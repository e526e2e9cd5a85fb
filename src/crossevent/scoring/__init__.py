"""Metrics as counts that add up. Nothing here imports torch."""
