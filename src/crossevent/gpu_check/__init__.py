"""The GPU check: every model, trained briefly on generated data beside the CPU."""
