"""The shipped models: small heads for names, events and chains, on one frozen encoder."""
