"""The view of a text that models read, with its units and a way back to the original offsets."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

import opencc
import regex

from crossevent.core.document import Extent
from crossevent.text.raw import without_markup

# Chinese script and punctuation, beside which a space is usually only layout.
_CHINESE = regex.compile(r"[\p{Han}\u3001-\u303f\uff01-\uff0f\uff1a-\uff20“”‘’]")
# A space between two Chinese words is a boundary. One between single characters is padding.
_WORD_BOUNDARY = regex.compile(
    r"(?<=\p{Han}{2})[ \t\xa0\u3000]+(?=\p{Han})|(?<=\p{Han})[ \t\xa0\u3000]+(?=\p{Han}{2})"
)
_SEGMENTED = regex.compile(r"\S [，。、]")  # by a tokeniser, which also cuts inside names
_LINE_END = regex.compile(r"[\r\n]")
# Chinese is wrapped anywhere, even inside a number or a Latin word. A capital starts a new word.
_CUT = regex.compile(r"(?<=\p{Ll})\r?\n\P{Lu}|(?<![\p{Ll}。])\r?\n\S")
_HAN = regex.compile(r"\p{Han}")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Cc}\p{Variation_Selector}]")
# Text that is copied from a PDF has radicals for these characters. NFKC folds only Kangxi's.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙",
)
_WORD = regex.compile(r"[\p{L}\p{M}--\p{Han}]+", regex.V1)


@dataclass(frozen=True)
class View:
    """`text[i]` comes from `original[starts[i]:ends[i]]`."""

    text: str
    starts: tuple[int, ...]
    ends: tuple[int, ...]

    def original(self, start: int, end: int) -> Extent:
        """Where a non-empty stretch of the view stands in the original."""
        return self.starts[start], self.ends[end - 1]


def normalise(text: str, extent: Extent | None = None) -> View:
    """Fold Unicode form, width, spaces and Chinese script. Drop markup and invisible characters."""
    first, last = extent or (0, len(text))
    text = without_markup(text[first:last])
    characters: list[tuple[str, int, int]] = []
    gap: Extent | None = None
    has_chinese = _HAN.search(text)
    is_wrapped_chinese = _LINE_END.search(text) and is_chinese(text)
    spaces = () if _SEGMENTED.search(text) else _WORD_BOUNDARY.finditer(text)
    boundaries = {space.start() for space in spaces}
    for cluster in regex.finditer(r"\X", text):
        for character in _fold(cluster[0]):
            if character == " ":
                gap = gap or cluster.span()
                continue
            if gap and characters:
                neighbours = text[characters[-1][1]] + cluster[0]
                is_layout = has_chinese and _CHINESE.search(neighbours) and gap[0] not in boundaries
                is_cut = is_wrapped_chinese and _CUT.match(text, gap[0], cluster.end())
                if not (is_layout or is_cut):
                    characters.append((" ", *gap))
            gap = None
            characters.append((character, cluster.start(), cluster.end()))
    return View(
        "".join(character for character, _, _ in characters),
        tuple(first + start for _, start, _ in characters),
        tuple(first + end for _, _, end in characters),
    )


def is_chinese(text: str) -> bool:
    """Whether Chinese characters outnumber the words of other scripts."""
    return len(_HAN.findall(text)) > len(_WORD.findall(text))


@lru_cache(maxsize=65536)
def _fold(cluster: str) -> str:
    visible = _INVISIBLE.sub("", regex.sub(r"\s", " ", cluster))
    folded = unicodedata.normalize("NFKC", visible).translate(_RADICALS)
    # One character at a time: converting by phrase could move offsets.
    return str(_simplifier().convert(folded)) if _HAN.fullmatch(folded) else folded


@cache
def _simplifier() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


# A unit takes one tag: a run of letters, a run of digits, or any other single character.
UNIT = regex.compile(r"[\p{L}\p{M}--\p{Han}]+|\d+|\S", regex.V1)


def key(text: str) -> str:
    """The key that a vector is looked up by: lower case, with every digit as 0."""
    return re.sub(r"\d", "0", text.lower())
