"""Training the shipped model `news`: its encoder, names and events together, then its chains."""
