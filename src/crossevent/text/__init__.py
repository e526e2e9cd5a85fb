"""Normalised views, sentences, words and tag schemes."""
