"""Pretrained vectors for units: trained by fastText, or read from a file."""
