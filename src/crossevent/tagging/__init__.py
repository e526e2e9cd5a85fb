"""What every sequence tagger shares."""
