"""The `crossevent` command."""
