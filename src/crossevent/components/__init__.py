"""Names, events and chains: each learns from documents and annotates them."""
