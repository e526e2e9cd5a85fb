"""How well a translator translates, keeps marked words and aligns. Scores are percentages."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import regex
from sacrebleu import BLEU, CHRF

from crossevent.core.document import Extent
from crossevent.core.pairs import Link, LinkedPair, Pair
from crossevent.papers.translation.interface import Aligner, Direction, Translate
from crossevent.papers.translation.projection import Outcome, project
from crossevent.text.words import segment

MARKED_SENTENCES = 500


def quality(translate: Translate, pairs: Sequence[Pair], direction: Direction) -> dict[str, float]:
    written = [found.text for found in translate([getattr(p, direction.source) for p in pairs])]
    references = [[getattr(pair, direction.target) for pair in pairs]]
    bleu = BLEU(tokenize="zh" if direction.target == "zh" else "13a", force=True)
    return {
        "bleu": bleu.corpus_score(written, references).score,
        "chrf": CHRF().corpus_score(written, references).score,
    }


def survival(translate: Translate, pairs: Sequence[Pair], direction: Direction) -> dict[str, float]:
    """How often a bracketed word survives translation, for one random word per sentence."""
    generator = random.Random(0)
    sentences = [getattr(pair, direction.source) for pair in pairs[:MARKED_SENTENCES]]
    candidates = [(s, _content_words(s, direction.source)) for s in sentences]
    chosen = [(sentence, [generator.choice(words)]) for sentence, words in candidates if words]
    outcomes = Counter(found.outcome for found in project(translate, chosen, direction.source))
    return {f"spans_{kind}": 100 * outcomes[kind] / len(chosen) for kind in Outcome if chosen}


def _content_words(sentence: str, language: str) -> list[Extent]:
    if language == "en":
        return [match.span() for match in regex.finditer(r"\p{L}{5,}", sentence)]
    return [(a, b) for word, a, b in segment(sentence) if len(word) > 1 and word.isalpha()]


def alignment_errors(
    aligner: Aligner, gold: Sequence[LinkedPair], direction: Direction
) -> dict[str, float]:
    """Each layer's error rate, when a target word is linked to the word that it attends to most."""
    sides = [{"zh": _joined(pair.zh, ""), "en": _joined(pair.en, " ")} for pair in gold]
    ordered = [(side[direction.source], side[direction.target]) for side in sides]
    alignments = aligner.align([(source, target) for (source, _), (target, _) in ordered])
    rates = {}
    for layer in range(len(alignments[0].weights)):
        found = []
        for ((_, source), (_, target)), alignment in zip(ordered, alignments, strict=True):
            links = enumerate(alignment.between(source, target, layer).argmax(1).tolist())
            found.append({(s, t) if direction.source == "zh" else (t, s) for t, s in links})
        rates[f"layer_{layer + 1}_aer"] = error_rate(found, gold)
    return rates


def error_rate(found: Sequence[set[Link]], gold: Sequence[LinkedPair]) -> float:
    """Och and Ney's AER: 1 − (|A∩S| + |A∩P|) / (|A| + |S|), with counts summed over pairs."""
    pairs = list(zip(found, gold, strict=True))
    agreed = sum(len(links & pair.sure) + len(links & pair.possible) for links, pair in pairs)
    return 100 * (1 - agreed / sum(len(links) + len(pair.sure) for links, pair in pairs))


def _joined(words: list[str], space: str) -> tuple[str, list[Extent]]:
    starts = accumulate((len(word + space) for word in words), initial=0)
    return space.join(words), [(a, a + len(w)) for w, a in zip(words, starts, strict=False)]
