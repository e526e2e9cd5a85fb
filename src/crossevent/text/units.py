"""Units: the pieces of normalised text that each take one tag, and have one vector."""

import re

import regex

# A run of letters, a run of digits, or any other character, such as a Chinese one.
UNIT = regex.compile(r"[\p{L}\p{M}--\p{Han}]+|\d+|\S", regex.V1)


def key(text: str) -> str:
    """The spelling that a vector is kept under, blind to letter case and to digits' values."""
    return re.sub(r"\d", "0", text.lower())
