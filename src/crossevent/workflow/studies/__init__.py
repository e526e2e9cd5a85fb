"""Results tables: rows of parameter overrides times seeds, run through DVC."""
