"""Which language each paragraph is in. Names say little of the language around them."""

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
from crossevent.text.vietnamese import is_syllable, own_letters
from crossevent.text.words import common_words

LANGUAGES = ("zh", "en", "vi")
PIECES, PIECE = 4, 250  # what is looked at: so many stretches, of so many characters
ENOUGH_WORDS = 4  # that are no names, for a paragraph to decide its own language
_NAMES = {
    **dict.fromkeys(("zh", "zho", "chi", "cmn", "cn", "chinese", "中文", "wuu", "yue"), "zh"),
    **dict.fromkeys(("en", "eng", "english"), "en"),
    **dict.fromkeys(("vi", "vie", "vn", "vietnamese", "tiếng việt"), "vi"),
}
_OTHERS = (
    "ar ara arabic,de deu ger german,es spa spanish,fr fra fre french,id ind indonesian,"
    "it ita italian,ja jp jpn japanese,ko kor korean,pt por portuguese,ru rus russian,th tha thai"
)
_OTHER_NAMES = {name: own[:2] for own in _OTHERS.split(",") for name in own.split()}
_VIETNAMESE_WORDS = (  # that are in no name
    "ảnh bị các chết có của cũng đã đang đến để được không khi là lúc mới một này người những ở "
    "rằng sẽ tại tuổi từ và vào về vì với vụ"
)
_NEVER_NAMES = set(_VIETNAMESE_WORDS.split())
_UNSEEN = regex.compile(r"[\p{Cf}\p{Variation_Selector}]")
_BRACKETED = regex.compile(r"\([^()]{0,40}\)|《[^《》]{0,40}》")  # often a name in its own script
_LATIN = regex.compile(r"\p{Latin}+")
_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"(?!の)[\p{Hiragana}\p{Katakana}]")  # Chinese borrows that one
_PARTICLE = regex.compile(r"(?<=\p{Han})[でにをはがともへ]")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Han}\p{Common}\p{Bopomofo}]]", regex.V1)


class Guess(NamedTuple):
    language: str | None  # None where there is no letter
    is_sure: bool


def named(tag: str | None) -> str | None:
    """The language that a tag such as `zh-Hant` or `EN_us` names, if it is one of the three."""
    return _NAMES.get(_primary(tag))


def declared(tag: str | None) -> str | None:
    """Like `named`, but for any language's code. `und` and the like name none."""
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
    """Of one paragraph. A fourth language is named only where it is sure."""
    step = max(PIECE, len(text) // PIECES + 1)
    visible = without_markup(text)
    sample = "".join(visible[start : start + PIECE] for start in range(0, len(text), step))
    sample = unicodedata.normalize("NFKC", _UNSEEN.sub("", sample)).replace("_", " ")
    if sum(map(str.isalpha, outside := _BRACKETED.sub(" ", sample))) > 4:
        sample = outside
    words, han = _LATIN.findall(sample), len(_HAN.findall(sample))
    plain = [word for word in words if word.islower()]
    kana, other = len(_KANA.findall(sample)), len(_OTHER_SCRIPT.findall(sample))
    if is_japanese(sample) and kana + han > 3 * len(plain) + len(words):
        return Guess("ja", True)
    if 2 * other > sum(map(len, words)) + sum(map(len, plain)) + 4 * han and other > kana + 3:
        return Guess(_ranked(sample)[0][0], True)
    if han and _is_chinese(sample, han, words, plain):
        return Guess("zh", han >= 2 * ENOUGH_WORDS and any(mark in sample for mark in ",。"))
    return _of_latin(words, plain) if words else Guess(None, False)


def is_japanese(text: str) -> bool:
    """Of a text with Chinese characters."""
    return 5 * len(_KANA.findall(text)) + 7 * len(_PARTICLE.findall(text)) > len(_HAN.findall(text))


def _is_chinese(sample: str, han: int, words: list[str], plain: list[str]) -> bool:
    if not words or han > 10 * len(words) or len(plain) > han:
        return not words or han > len(plain)
    # A capital may mark a name, or only a headline.
    return len(common_words(sample)) > len(plain) + (len(words) - len(plain)) / 5


def _of_latin(words: list[str], plain: list[str]) -> Guess:
    has_enough = len(plain) >= ENOUGH_WORDS
    telling = plain if has_enough else [word.lower() for word in words]
    syllables = sum(map(is_syllable, telling))
    ranked = _ranked(" ".join(telling))
    likeliest, chance = ranked[0]
    if has_enough and likeliest == "en" and chance > 0.5:
        return Guess("en", True)
    if has_enough and syllables > 0.7 * len(telling) and own_letters("".join(plain)) > 1:
        return Guess("vi", True)
    english = [word for word in telling if _is_english(word)]
    ours = sum(each for code, each in ranked if code in (*LANGUAGES, "pcm", "zxx"))
    is_sure = ours < 0.1 and (chance > 0.7 or (len(plain) > 1 and chance > 30 * ours))
    is_foreign = max(0.8 * syllables, len(english)) < (0.85 if chance > 0.9 else 0.6) * len(telling)
    # Names look like any language, so it takes a strange word that is none, or a long text.
    is_prose = any(len(w) > 4 and not _is_english(w) for w in plain) or (not plain and words[12:])
    if is_sure and is_foreign and is_prose and len(words) >= ENOUGH_WORDS:
        return Guess(likeliest, True)
    language = _english_or_vietnamese(words, plain)
    fitting = list(filter(_is_english if language == "en" else is_syllable, plain))
    is_telling = any(_is_english(word) != is_syllable(word) and word[2:] for word in fitting)
    return Guess(language, is_telling and len(fitting) > max(1, 0.75 * len(plain)))


def _english_or_vietnamese(words: list[str], plain: list[str]) -> str:
    """By the words in lower case or, where those do not tell, by all. Those may be names."""
    folded = [word.lower() for word in words]
    if all(map(str.isascii, words)) and 3 * sum(map(is_syllable, plain or folded)) < 2 * len(
        plain or folded
    ):
        return "en"  # too few syllables for Vietnamese without its accents
    for own, weight in ((plain, 1), (folded, 3 * _NEVER_NAMES.isdisjoint(folded))):
        english = sum(_is_english(word) and not is_syllable(word) for word in own)
        vietnamese = sum(is_syllable(word) and not _is_english(word) for word in own)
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
