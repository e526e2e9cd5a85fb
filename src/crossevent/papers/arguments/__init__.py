"""Event triggers and arguments: characters and words, an adversary, a BiGRU and a CRF."""
