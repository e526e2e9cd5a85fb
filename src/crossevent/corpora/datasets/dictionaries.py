"""Dictionaries from English or Chinese to Vietnamese, as pairs of a word and its translation."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.source import Source
from crossevent.text.normalise import is_chinese, key, normalise
from crossevent.text.vietnamese import distinctive_letters, word_key

Pair = tuple[str, str]
PUBLIC = {"en": ("wiktionary", "muse-en-vi"), "zh": ("wiktionary", "hanviet")}

_VIETNAMESE = {"vi", "vietnamese", "tiếng_việt", "越南语"}
_HEADINGS = {
    *_VIETNAMESE,
    *("en", "zh", "english", "chinese", "source", "target", "tiếng_anh", "tiếng_trung", "中文"),
}
_SENSES = re.compile(r"(?<=\w)\s*[,;，、]\s*(?=[^\W\d])")
_GLOSS = re.compile(r"\([^)]*\)|\[[^]]*\]|\{[^}]*\}|/[^/]*/")


def read_public(name: str, folder: Path, language: str) -> list[Pair]:
    if name == "muse-en-vi":
        return read_columns(folder / "bilingual_dictionary/MUSE/en-vi.txt", language, "utf_8")
    pairs = _hanviet(folder) if name == "hanviet" else _wiktionary(folder / "src", language)
    return [_keys(*pair) for pair in pairs]


def read_columns(path: Path, language: str, encoding: str | None = None) -> list[Pair]:
    """Two columns in either order, separated by a tab, `=`, `;`, a comma or the first space."""
    if not path.is_file():
        raise CrosseventError(f"{path} is no file; a dictionary is one file of two columns")
    source = Source.of(path, encoding)
    composed = ((n, unicodedata.normalize("NFC", line)) for n, line in source.lines())
    lines = [(n, line.strip(" ")) for n, line in composed if line.strip(" \t,;，")]
    is_common = (s for s in "\t=;,，" if 2 * sum(s in line for _, line in lines) > len(lines))
    separator = next(is_common, None)
    rows: list[list[str]] = []
    header: list[str] = []
    table = {number: _cells(line, separator) for number, line in lines}
    if odd := [number for number, cells in table.items() if len(cells) != 2]:
        raise source.faults((n, "not two columns: a word and one translation") for n in odd)
    for cells in table.values():
        if rows or not set(map(word_key, cells)) <= _HEADINGS:
            rows.append(cells)
        else:
            header = list(map(word_key, cells))
    sides = [" ".join(row[column] for row in rows) for column in (0, 1)]
    chinese = [2 * sum(is_chinese(row[column]) for row in rows) > len(rows) for column in (0, 1)]
    if not rows or any(chinese) != (language == "zh"):
        raise CrosseventError(f'{path} has no column in the source language, "{language}"')
    is_reversed = (
        chinese[1]
        if language == "zh"
        else distinctive_letters(sides[0]) > distinctive_letters(sides[1])
    )
    if _VIETNAMESE.intersection(header):
        is_reversed = header[0] in _VIETNAMESE
    if is_reversed and separator is None and any(" " in row[1] for row in rows):
        raise CrosseventError(f"{path}: Vietnamese comes first, so put a tab between the columns")
    return [
        _keys(word, translation)
        for row in rows
        for word in _SENSES.split(row[is_reversed])
        for translation in _SENSES.split(row[not is_reversed])
    ]


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.split(None, 1)
    # With tabs, quotes are literal, unless they enclose the whole cell.
    cells = line.split("\t") if separator == "\t" else next(csv.reader([line], delimiter=separator))
    return [re.sub('^"(.+)"$', r"\1", cell.strip()) for cell in cells if cell.strip()]


def _keys(source: str, vietnamese: str) -> Pair:
    plain = source if source.isascii() else normalise(source).text
    return key(plain), word_key(unicodedata.normalize("NFKC", vietnamese))


def _wiktionary(folder: Path, language: str) -> Iterator[Pair]:
    """Chinese is paired with Vietnamese by pivoting through each sense of an English word."""
    chinese = _senses(folder / "en-cmn-enwiktionary.txt") if language == "zh" else {}
    for sense, translations in _senses(folder / "en-vi-enwiktionary.txt").items():
        english = [sense.partition(" {")[0]]
        for word in chinese.get(sense, ()) if language == "zh" else english:
            yield from ((word, each) for each in translations if not is_chinese(each))


def _senses(path: Path) -> dict[str, list[str]]:
    senses: dict[str, list[str]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        sense, _, translations = line.partition(" :: ")
        if not line.startswith("#"):
            senses[sense] += filter(None, map(str.strip, _GLOSS.sub("", translations).split(",")))
    return senses


def _hanviet(folder: Path) -> Iterator[Pair]:
    with (folder / "hanviet.csv").open(encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream):
            yield from ((row["char"], each) for each in re.findall("'([^']+)'", row["hanviet"]))
