"""Timings beside peers, on real text: docs/speed.md."""
