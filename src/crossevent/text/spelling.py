"""Restoring the letter case and the Vietnamese accents that a sentence was written without."""

import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise

import regex

from crossevent.text.normalise import normalise
from crossevent.text.vietnamese import is_syllable

_WORD = regex.compile(r"\p{Latin}+")
_RUN = regex.compile(r"\p{Latin}+(?: \p{Latin}+)*")
_OPENING = regex.compile(r"""(?:^|[.!?:]\s|["“])\W*\p{Latin}+""")
_NUMBER_FIRST = regex.compile(r"\W*\d")
# What an English title may leave in lower case.
_MINOR = frozenset(
    regex.findall(r"\w+", "a an and as at but by for from in into of on or over s the to vs with")
)
LEAST_WORDS, LEAST_PAIRS = 2, 3  # occurrences, for a model to keep one
LEAST_SHARE = 0.005  # of a word's occurrences, for a spelling to be a candidate
PAIR_WEIGHT = 0.9  # against the word's own frequency


@lru_cache(maxsize=65536)
def without_accents(text: str) -> str:
    apart = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return str(regex.sub("[\u0300-\u036f]", "", apart))


RESPELLINGS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "title": lambda text: _WORD.sub(lambda word: word[0][0].upper() + word[0][1:], text),
    "upper": str.upper,
    "unaccented": without_accents,
}


def plain(words: str) -> str:
    """For matching: in lower case and simplified characters, with no accents."""
    if words.isascii():
        return words.lower()
    return "".join(map(_plain_character, unicodedata.normalize("NFC", words)))


@cache
def _plain_character(character: str) -> str:
    return " " if character.isspace() else without_accents(normalise(character).text.lower())


def respelt(text: str, spelling: str) -> str:
    """As other writers would have it. A word keeps its length, so no offset moves."""

    def change(word: regex.Match) -> str:
        changed = RESPELLINGS[spelling](word[0])
        return changed if len(changed) == len(word[0]) else str(word[0])

    return str(_WORD.sub(change, text))


def lacks_case(sentence: str, language: str | None) -> bool:
    """Whether it is all in lower case, capitals or Title Case, so that its case says nothing."""
    if language not in ("en", "vi"):
        return False
    words = [word for word in _WORD.findall(sentence) if language == "vi" or word not in _MINOR]
    is_title = len(words) > 2 and all(word[0].isupper() for word in words)
    is_lower = sentence.islower() and not _NUMBER_FIRST.match(sentence)
    return is_lower or sentence.isupper() or is_title


def lacks_accents(sentence: str, language: str | None) -> bool:
    words = _WORD.findall(sentence) if language == "vi" else []
    is_bare = len(words) > 2 and all(word.isascii() for word in words)
    return is_bare and 2 * sum(map(is_syllable, words)) > len(words)


def count_spellings(lines: Iterable[str], language: str) -> dict[str, int]:
    """How often each word occurs, and each pair in which one has several spellings."""
    words, pairs = Counter[str](), Counter[tuple[str, str]]()
    for line in lines:
        if not lacks_case(line, language) and not lacks_accents(line, language):
            # A sentence's first word has a capital, whatever it is.
            for run in _RUN.findall(_OPENING.sub(".", line)):
                words.update(own := run.split())
                pairs.update(pairwise(own))
    spellings = _spellings({word: n for word, n in words.items() if n >= LEAST_WORDS}, language)
    kept = {word: words[word] for own in spellings.values() for word in own}
    unsure = {word for own in spellings.values() if len(own) > 1 for word in own}
    for (first, second), count in pairs.items():
        is_known = first in kept and second in kept
        if count >= LEAST_PAIRS and is_known and (first in unsure or second in unsure):
            kept[f"{first} {second}"] = count
    return dict(sorted(kept.items()))


def _key(word: str, language: str) -> str:
    return without_accents(word.lower()) if language == "vi" else word.lower()


def _spellings(counts: Mapping[str, int], language: str) -> dict[str, list[str]]:
    """The words, by what is left of them without case and accents."""
    alike = defaultdict(list)
    for word in counts:
        if " " not in word and len(key := _key(word, language)) == len(word):
            alike[key].append(word)
    totals = Counter[str]()
    for word in (word for own in alike.values() for word in own):
        totals[word.lower()] += counts[word]
    return {
        key: [word for word in own if counts[word] >= LEAST_SHARE * totals[word.lower()]]
        for key, own in alike.items()
    }


class Speller:
    """A bigram model of one language's words, from `count_spellings`."""

    def __init__(self, counts: Mapping[str, int], language: str) -> None:
        self.counts, self.language = counts, language

    @cached_property
    def _candidates(self) -> dict[str, list[str]]:
        return _spellings(self.counts, self.language)

    @cached_property
    def _total(self) -> int:
        return max(1, sum(count for word, count in self.counts.items() if " " not in word))

    def restored(self, sentence: str) -> str:
        """In its likeliest usual spelling, if it lacks case or accents. No offset moves."""
        case, accents = (lacks(sentence, self.language) for lacks in (lacks_case, lacks_accents))
        if not (case or accents):
            return sentence
        keeps_acronyms = not sentence.isupper()

        def restore(run: regex.Match) -> str:
            words = run[0].split()
            choices = [list(self._choices(w, case, accents, keeps_acronyms)) for w in words]
            return " ".join(
                map(_cased_as, self._likeliest(choices), words, [not case] * len(words))
            )

        found: str = _RUN.sub(restore, sentence)
        if not case or _NUMBER_FIRST.match(found):
            return found
        return str(_WORD.sub(lambda word: respelt(word[0], "title"), found, count=1))

    def _choices(self, word: str, case: bool, accents: bool, keeps_acronyms: bool) -> Iterator[str]:
        if keeps_acronyms and word[1:] != word[1:].lower():
            yield word
            return
        known = self._candidates.get(_key(word, self.language), ())
        fitting = [each for each in known if accents or each.lower() == word.lower()]
        # A word that was never seen is most likely a name.
        yield from fitting or [respelt(respelt(word, "lower"), "title") if case else word]

    def _likeliest(self, choices: Sequence[Sequence[str]]) -> list[str]:
        """Viterbi's algorithm."""
        best = {"": 0.0}
        steps: list[dict[str, str]] = []
        for own in choices:
            arrivals = {
                word: max((score + self._log(last, word), last) for last, score in best.items())
                for word in own
            }
            best = {word: score for word, (score, _) in arrivals.items()}
            steps.append({word: last for word, (_, last) in arrivals.items()})
        path = [max(best, key=best.__getitem__)]
        for step in reversed(steps[1:]):
            path.append(step[path[-1]])
        return path[::-1]

    def _log(self, last: str, word: str) -> float:
        after = self.counts.get(f"{last} {word}", 0) / self.counts.get(last, 1)
        alone = self.counts.get(word, 1) / self._total
        return math.log(PAIR_WEIGHT * after + (1 - PAIR_WEIGHT) * alone)


def _cased_as(word: str, written: str, keeps_case: bool) -> str:
    if not keeps_case or len(word) != len(written):
        return word if len(word) == len(written) else written
    pairs = zip(word, written, strict=True)
    return "".join(new.upper() if old.isupper() else new.lower() for new, old in pairs)
