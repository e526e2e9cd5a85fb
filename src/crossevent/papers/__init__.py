"""The four papers, and the translation and vectors that they share."""
