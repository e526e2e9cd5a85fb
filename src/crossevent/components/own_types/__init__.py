"""A user's own event types: from a schema, or by continued training."""
