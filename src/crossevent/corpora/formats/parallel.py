"""Chinese and English parallel text in four layouts, and gold word alignments."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, zip_longest
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.pairs import Pair
from crossevent.corpora.formats.faults import Faults, read_all
from crossevent.corpora.formats.folders import Contents, contents_of, is_readme
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.xml import parse_xml
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

_HEADINGS = {"zh", "en", "chinese", "english", "中文", "英文", "source", "target"}
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# Inline elements other than <hi> hold the original file's formatting codes.
_TMX_TEXT = ".//text()[local-name(..)='seg' or local-name(..)='hi']"


def read_parallel(path: Path, encoding: str | None = None) -> dict[str, list[Pair]]:
    """The pairs of a file or of each file in a folder, by its name there."""
    if not path.exists():
        raise CrosseventError(f"{path} does not exist")
    contents = contents_of(path) if path.is_dir() else Contents({path.name: path})
    if contents.faults:
        raise Faults(list(contents.faults.values()))

    def read(file: Path) -> list[Pair]:
        suffix = file.suffix.lower()
        if suffix in (".zh", ".en"):
            zh, en = (file, _other_side(file)) if suffix == ".zh" else (_other_side(file), file)
            return _checked_pairs(_lines(Source.of(zh, encoding), Source.of(en, encoding)), file)
        if suffix not in _READERS:
            raise CrosseventError(
                f"{file}: parallel text ends in .zh with .en, or in {', '.join(_READERS)}"
            )
        return _checked_pairs(_READERS[suffix](Source.of(file, encoding)), file)

    chinese = {f.with_suffix("") for f in contents.files.values() if f.suffix.lower() == ".zh"}
    english = {f for f in contents.files.values() if f.suffix.lower() == ".en"}
    paired = {file for file in english if file.with_suffix("") in chinese}
    wanted = {n: f for n, f in contents.files.items() if not is_readme(f) and f not in paired}
    return dict(zip(wanted, read_all(read, wanted.values()), strict=True))


def _checked_pairs(pairs: Iterable[Pair], file: Path) -> list[Pair]:
    stripped = [Pair(pair.zh.strip(), pair.en.strip()) for pair in pairs]
    whole = [pair for pair in stripped if all(pair)]
    if halves := sum(map(any, stripped)) - len(whole):
        logger.warning("%s: pairs left out for an empty side: %d", file, halves)
    if not whole:
        raise CrosseventError(f"{file} has no pair of a Chinese and an English sentence")
    if sum(is_chinese(p.zh) for p in whole) <= sum(is_chinese(p.en) for p in whole):
        raise CrosseventError(f"{file}: the Chinese side is not Chinese; check sides and encoding")
    if 2 * sum(bool(re.search("[A-Za-z]{2}", pair.en)) for pair in whole) <= len(whole):
        raise CrosseventError(f"{file}: the English side is not English; remove any column of ids")
    return whole


def _other_side(file: Path) -> Path:
    wanted = ".en" if file.suffix.lower() == ".zh" else ".zh"
    for other in file.parent.iterdir():
        if other.stem == file.stem and other.suffix.lower() == wanted:
            return other
    raise CrosseventError(f"{file} has no {file.stem}{wanted} beside it")


def _lines(zh: Source, en: Source) -> Iterator[Pair]:
    left, right = ([line for _, line in side.lines()] for side in (zh, en))
    left, right = (lines if lines[-1] else lines[:-1] for lines in (left, right))
    if any(map(str.strip, left[len(right) :] + right[len(left) :])):
        raise CrosseventError(
            f"{zh.path} has {len(left)} lines and {en.path} has {len(right)}; they must match"
        )
    return map(Pair._make, zip_longest(left, right, fillvalue=""))


def _tab_separated(source: Source) -> Iterator[Pair]:
    """The first two columns, in either order."""
    lines = source.filled_lines()
    if single := [number for number, line in lines if "\t" not in line]:
        raise source.faults((n, "no tab stands between the two sentences") for n in single)
    cells = (line.split("\t")[:2] for _, line in lines)
    rows = list(
        dropwhile(lambda row: {c.strip().strip('"').lower() for c in row} <= _HEADINGS, cells)
    )
    # Quotes are text, unless an export has put them round every cell.
    if all(re.fullmatch('".*"', cell) for row in rows for cell in row):
        rows = [[cell[1:-1].replace('""', '"') for cell in row] for row in rows]
    chinese = max((0, 1), key=lambda column: sum(is_chinese(row[column]) for row in rows))
    return (Pair(row[chinese], row[1 - chinese]) for row in rows)


def _json_lines(source: Source) -> Iterator[Pair]:
    def read(number: int, line: str) -> Pair:
        try:
            record = json.loads(line)
            # The shortest key comes last and so wins: "zh" over "zh-TW".
            items = sorted(record.get("translation", record).items(), key=lambda i: -len(i[0]))
            sides = {_language(key): value for key, value in items}
            pair = Pair(sides["zh"] or "", sides["en"] or "")
            "".join(pair).encode()
        except (ValueError, AttributeError, KeyError, TypeError, RecursionError) as error:
            raise source.fault('not a JSON object with text at "zh" and "en"', number) from error
        return pair

    return iter(read_all(lambda line: read(*line), source.filled_lines()))


def _tmx(source: Source) -> Iterator[Pair]:
    for unit in parse_xml(source).iter("{*}tu"):
        sides = {}
        for variant in unit.iterfind("{*}tuv"):
            text = variant.xpath(_TMX_TEXT)
            sides[_language(variant.get(_XML_LANG) or variant.get("lang", ""))] = "".join(text)
        yield Pair(sides.get("zh", ""), sides.get("en", ""))


def _language(code: str) -> str:
    """Without its script or region."""
    return re.sub(r"(?:[-_](?:han[st]|[a-z]{2}))+$", "", code.lower())


_READERS = {".tsv": _tab_separated, ".txt": _tab_separated, ".jsonl": _json_lines, ".tmx": _tmx}
