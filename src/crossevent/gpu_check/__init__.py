"""The GPU check: every model, trained briefly on generated data and compared with the CPU."""
