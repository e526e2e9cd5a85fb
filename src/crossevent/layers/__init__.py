"""Neural building blocks. Batches come first in every shape."""
