"""The extractor, and a store of merged articles, over HTTP."""
