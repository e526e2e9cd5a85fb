"""Detecting each paragraph's language. Proper names are discounted, since they often mislead."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

import regex
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from crossevent.core.document import Extent
from crossevent.text.raw import without_markup
from crossevent.text.sentences import paragraphs
from crossevent.text.vietnamese import distinctive_letters, is_syllable
from crossevent.text.words import common_words

LANGUAGES = ("zh", "en", "vi")
SAMPLES, SAMPLE_LENGTH = 4, 250  # the stretches of a paragraph that are examined
ENOUGH_WORDS = 4  # in lower case, for a paragraph to decide its own language
_NAMES = {
    **dict.fromkeys(("zh", "zho", "chi", "cmn", "cn", "chinese", "中文", "wuu", "yue"), "zh"),
    **dict.fromkeys(("en", "eng", "english"), "en"),
    **dict.fromkeys(("vi", "vie", "vn", "vietnamese", "tiếng việt"), "vi"),
}
_OTHERS = (
    "ar ara arabic,de deu ger german,es spa spanish,fr fra fre french,id ind indonesian,"
    "it ita italian,ja jp jpn japanese,ko kor korean,pt por portuguese,ru rus russian,th tha thai"
)
_OTHER_NAMES = {name: names[:2] for names in _OTHERS.split(",") for name in names.split()}
_VIETNAMESE_WORDS = (  # common ones that never occur in a name
    "ảnh bị các chết có của cũng đã đang đến để được không khi là lúc mới một này người những ở "
    "rằng sẽ tại tuổi từ và vào về vì với vụ"
)
_NEVER_NAMES = set(_VIETNAMESE_WORDS.split())
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}]")
_BRACKETED = regex.compile(r"\([^()]{0,40}\)|《[^《》]{0,40}》")  # often a name in its own script
_LATIN = regex.compile(r"\p{Latin}+")
_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"(?!の)[\p{Hiragana}\p{Katakana}]")  # Chinese text borrows の
_PARTICLE = regex.compile(r"(?<=\p{Han})[でにをはがともへ]")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Han}\p{Common}\p{Bopomofo}]]", regex.V1)


class Guess(NamedTuple):
    language: str | None  # None where there is no letter
    is_sure: bool


def named(tag: str | None) -> str | None:
    """The language that a tag such as `zh-Hant` or `EN_us` names, if it is one of the three."""
    return _NAMES.get(_primary(tag))


def declared(tag: str | None) -> str | None:
    """Like `named`, but for any language. `und` and unknown codes give None."""
    code = _primary(tag)
    if language := named(tag) or _OTHER_NAMES.get(code):
        return language
    return code if len(code) == 2 and code in _identifier().labels else None


def by_paragraph(text: str, known: str | None = None) -> dict[str, list[Extent]]:
    """Each language's paragraphs, the language with most of the text first.

    A paragraph that is too short to tell goes with the rest of its script. Where the document's
    language is `known`, a paragraph leaves it only if it is surely in another of the three.
    """
    guesses = {extent: detect(text[slice(*extent)]) for extent in paragraphs(text)}
    sizes: Counter[str | None] = Counter()
    for extent, guess in guesses.items():
        if guess.is_sure and guess.language != "zh":
            sizes[guess.language] += extent[1] - extent[0]
    unsure = [e for e, (code, is_sure) in guesses.items() if not is_sure and code in ("en", "vi")]
    together = detect("\n".join(text[start:end] for start, end in unsure))
    main = next(iter(sizes.most_common(1)), together)[0]
    is_japanese = main == "ja"  # its headline may have no kana

    found: dict[str, list[Extent]] = defaultdict(list)
    for extent, (language, is_sure) in guesses.items():
        if known and not (is_sure and language in LANGUAGES):
            is_other_script = language in LANGUAGES and (language == "zh") != (known == "zh")
            language = language if is_other_script and len(guesses) > 1 else known
        elif language == "zh":
            language = "ja" if is_japanese and not is_sure else "zh"
        elif language and not is_sure:
            language = language if main in ("en", "vi") and language in sizes else main
        if language:
            found[language].append(extent)

    def size(language: str) -> int:  # in bytes, since a Chinese character says more than a letter
        return sum(len(text[a:b].encode(errors="replace")) for a, b in found[language])

    return {language: found[language] for language in sorted(found, key=size, reverse=True)}


def detect(text: str) -> Guess:
    """One paragraph's language. One that is not in `LANGUAGES` is returned only if it is sure."""
    step = max(SAMPLE_LENGTH, len(text) // SAMPLES + 1)
    visible = without_markup(text)
    sample = "".join(visible[start : start + SAMPLE_LENGTH] for start in range(0, len(text), step))
    sample = unicodedata.normalize("NFKC", _INVISIBLE.sub("", sample)).replace("_", " ")
    if sum(map(str.isalpha, outside := _BRACKETED.sub(" ", sample))) > 4:
        sample = outside
    words, han = _LATIN.findall(sample), len(_HAN.findall(sample))
    lower = [word for word in words if word.islower()]
    kana, other = len(_KANA.findall(sample)), len(_OTHER_SCRIPT.findall(sample))
    if is_japanese(sample) and kana + han > 3 * len(lower) + len(words):
        return Guess("ja", True)
    if 2 * other > sum(map(len, words)) + sum(map(len, lower)) + 4 * han and other > kana + 3:
        return Guess(_ranked(sample)[0][0], True)
    if han and _is_chinese(sample, han, words, lower):
        return Guess("zh", han >= 2 * ENOUGH_WORDS and any(mark in sample for mark in ",。"))
    return _detect_latin(words, lower) if words else Guess(None, False)


def is_japanese(text: str) -> bool:
    """Whether a text with Han characters has enough kana to be Japanese."""
    return 5 * len(_KANA.findall(text)) + 7 * len(_PARTICLE.findall(text)) > len(_HAN.findall(text))


def _is_chinese(sample: str, han: int, words: list[str], lower: list[str]) -> bool:
    if not words or han > 10 * len(words) or len(lower) > han:
        return not words or han > len(lower)
    # A capital may mark a name, or only a headline.
    return len(common_words(sample)) > len(lower) + (len(words) - len(lower)) / 5


def _detect_latin(words: list[str], lower: list[str]) -> Guess:
    """The language of words in Latin script, of which `lower` are the lower-case ones."""
    has_enough = len(lower) >= ENOUGH_WORDS
    evidence = lower if has_enough else [word.lower() for word in words]
    syllables = sum(map(is_syllable, evidence))
    ranked = _ranked(" ".join(evidence))
    likeliest, chance = ranked[0]
    if has_enough and likeliest == "en" and chance > 0.5:
        return Guess("en", True)
    if has_enough and syllables > 0.7 * len(evidence) and distinctive_letters("".join(lower)) > 1:
        return Guess("vi", True)
    english = [word for word in evidence if _is_english(word)]
    supported = sum(p for code, p in ranked if code in (*LANGUAGES, "pcm", "zxx"))
    is_sure = supported < 0.1 and (chance > 0.7 or (len(lower) > 1 and chance > 30 * supported))
    least_share = 0.85 if chance > 0.9 else 0.6
    is_foreign = max(0.8 * syllables, len(english)) < least_share * len(evidence)
    # Names look like any language, so require an unknown lower-case word, or a long text.
    is_prose = any(len(w) > 4 and not _is_english(w) for w in lower) or (not lower and words[12:])
    if is_sure and is_foreign and is_prose and len(words) >= ENOUGH_WORDS:
        return Guess(likeliest, True)
    language = _english_or_vietnamese(words, lower)
    fitting = list(filter(_is_english if language == "en" else is_syllable, lower))
    is_distinctive = any(_is_english(word) != is_syllable(word) and word[2:] for word in fitting)
    return Guess(language, is_distinctive and len(fitting) > max(1, 0.75 * len(lower)))


def _english_or_vietnamese(words: list[str], lower: list[str]) -> str:
    """Decide by the lower-case words or, on a tie, by all words, which may include names."""
    folded = [word.lower() for word in words]
    evidence = lower or folded
    if all(map(str.isascii, words)) and 3 * sum(map(is_syllable, evidence)) < 2 * len(evidence):
        return "en"  # too few syllables for Vietnamese without its accents
    for chosen, weight in ((lower, 1), (folded, 3 * _NEVER_NAMES.isdisjoint(folded))):
        english = sum(_is_english(word) and not is_syllable(word) for word in chosen)
        vietnamese = sum(is_syllable(word) and not _is_english(word) for word in chosen)
        if weight * english != vietnamese:
            return "en" if weight * english > vietnamese else "vi"
    return "en"


def _is_english(word: str) -> bool:
    from simplemma import is_known  # loading its words takes a while, and long texts need none

    return word.isascii() and is_known(word, "en")


def _primary(tag: str | None) -> str:
    return re.split("[-_]", unicodedata.normalize("NFC", tag or "").strip().lower())[0]


def _ranked(sample: str) -> list[tuple[str, float]]:
    return [(named(code) or code, chance) for code, chance in _identifier().rank(sample)]


@cache
def _identifier() -> LanguageIdentifier:
    # Our own instance, since a host program may narrow the library's to other languages.
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
