"""Documents as one HTML page, alone or against gold."""
