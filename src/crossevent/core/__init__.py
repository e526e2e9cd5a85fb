"""What every other package stands on: documents, errors, files and settings."""
