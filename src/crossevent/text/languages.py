"""Which of the three languages a text is in, by py3langid."""

import re
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from crossevent.text.normalise import is_chinese, normalise

LANGUAGES = ("zh", "en", "vi")
SAMPLE = 1000  # characters that are looked at
SURE_FROM = 100  # a shorter text's likeliest language is often a stray one
_CHINESE = ("zh", "wuu", "yue")


def named(tag: str | None) -> str | None:
    """The language that a tag such as `zh-Hant` or `EN_us` names, if it is one of the three."""
    language = re.split("[-_]", (tag or "").strip().lower())[0]
    return language if language in LANGUAGES else None


def detect(text: str) -> tuple[str | None, str | None]:
    """The likeliest of the three, unless there is no letter; and any other that is likelier."""
    sample = normalise(text.strip()[:SAMPLE]).text.replace("_", " ")
    if not any(character.isalpha() for character in text):
        return None, None
    ranked = ["zh" if each in _CHINESE else each for each, _ in _identifier().rank(sample)]
    # The library counts bytes, so one Chinese name can outweigh an English headline.
    possible = ("zh",) if is_chinese(sample) else ("en", "vi")
    is_other = len(sample) >= SURE_FROM and ranked[0] not in LANGUAGES
    return next(each for each in ranked if each in possible), ranked[0] if is_other else None


@cache
def _identifier() -> LanguageIdentifier:
    # Our own instance, since a host program may narrow the library's to other languages.
    return LanguageIdentifier.from_model_file(MODEL_FILE)
