"""Joining the events of many articles, in any of the three languages, into real happenings."""
