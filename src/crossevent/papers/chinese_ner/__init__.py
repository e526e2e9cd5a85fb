"""Chinese entities, helped by an English tagger through the attention of a translator."""
