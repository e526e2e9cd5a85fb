"""A DVC project of the user's own, run by the installed package."""
