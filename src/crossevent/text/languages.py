"""Which of the three languages a text is in, by py3langid."""

import re
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from crossevent.text.normalise import is_chinese, normalise

LANGUAGES = ("zh", "en", "vi")
PIECES, PIECE = 4, 250  # what is looked at: so many stretches, of so many characters
SURE_FROM = 100  # a shorter text's likeliest language is often a stray one
_CHINESE = ("zh", "wuu", "yue")


def named(tag: str | None) -> str | None:
    """The language that a tag such as `zh-Hant` or `EN_us` names, if it is one of the three."""
    language = re.split("[-_]", (tag or "").strip().lower())[0]
    return language if language in LANGUAGES else None


def detect(text: str) -> tuple[str | None, str | None]:
    """The likeliest of the three, unless there is no letter; and any other that is likelier."""
    step = max(PIECE, len(text) // PIECES + 1)
    pieces = (text[start : start + PIECE] for start in range(0, len(text), step))
    sample = normalise("".join(pieces)).text.replace("_", " ")
    if not any(character.isalpha() for character in text):
        return None, None
    # Names say little of the language around them: "Typhoon Yagi hits Hà Nội".
    plain = " ".join(word for word in sample.split() if word.islower())
    sample = plain if " " in plain and not is_chinese(sample) else sample
    ranked = ["zh" if each in _CHINESE else each for each, _ in _identifier().rank(sample)]
    # The library counts bytes, so one Chinese name can outweigh an English headline.
    possible = ("zh",) if is_chinese(sample) else ("en", "vi")
    is_other = len(sample) >= SURE_FROM and ranked[0] not in LANGUAGES
    return next(each for each in ranked if each in possible), ranked[0] if is_other else None


@cache
def _identifier() -> LanguageIdentifier:
    # Our own instance, since a host program may narrow the library's to other languages.
    return LanguageIdentifier.from_model_file(MODEL_FILE)
