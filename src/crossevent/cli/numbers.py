"""Numbers as options."""

from argparse import ArgumentTypeError


def positive(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a whole number above 0')
    return int(value)
