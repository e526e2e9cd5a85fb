"""A user's own DVC project, run by the installed package, and the studies that are run in one."""
