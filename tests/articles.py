"""Input for the tests of bulk extraction."""

import json

from toy import parse, toy_markup

OVERLONG = "火" * 100_001


def write_articles(path, count, overlong=()):
    """Their ids count from 0, and they differ in length, so that their grouping matters."""
    texts = [d.text * (1 + n % 3) for n, d in enumerate(parse(toy_markup(count)))]
    records = ({"id": n, "text": OVERLONG if n in overlong else t} for n, t in enumerate(texts))
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def ids(lines):
    return [json.loads(line)["id"] for line in lines.splitlines()]


def shards_in(folder):
    """Each shard's inode, which changes if it is written again."""
    return {file.name: file.stat().st_ino for file in folder.glob("part-*")}
