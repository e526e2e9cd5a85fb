"""Chinese to English and back: four translators behind one interface, and span projection."""
