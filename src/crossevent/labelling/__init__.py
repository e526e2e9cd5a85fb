"""Real news with our own labels: drawing passages, checking answers, and the stand-off layer."""
