"""Event coreference with cross-lingual augmentation."""
