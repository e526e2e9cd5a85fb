"""Vietnamese entities by dictionary and adversarial transfer."""
