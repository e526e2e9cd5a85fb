"""How dev and test stand to train: the labels that it lacks, and the text that it shares."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import regex

from crossevent.auditing.findings import Case, Found
from crossevent.corpora.splits import text_key
from crossevent.document import LAYERS, Document
from crossevent.text.vietnamese import respell

_NOT_A_LETTER = regex.compile(r"[^\p{L}\p{M}\p{N}]+")


def labels_not_in(train: Sequence[Document], documents: Sequence[Document]) -> Iterator[Found]:
    for layer in LAYERS:
        known = {span.label for document in train for span in document.spans(layer)}
        for document in documents:
            for span in document.spans(layer):
                if span.label not in known:
                    yield "label_not_in_train", Case.of(document, layer, span)


def shared_sentences(sentences: Mapping[str, Sequence[Case]]) -> Iterator[tuple[str, Found]]:
    """Each with its split. A repeat is exact, as it is for the metric `unseen_f1`."""
    train, dev = (_first_of_each(sentences.get(split, ())) for split in ("train", "dev"))
    bare = {_bare(text): first for text, first in reversed(train.items())}
    bare.pop("", None)
    for split in ("dev", "test"):
        for sentence in sentences.get(split, ()):
            if first := train.get(sentence.text):
                yield split, ("sentence_in_train", _again(sentence, first))
            elif alike := bare.get(_bare(sentence.text)):
                yield split, ("sentence_nearly_in_train", _again(sentence, alike))
            if split == "test" and (first := first or dev.get(sentence.text)):
                yield split, ("sentence_in_train_or_dev", _again(sentence, first))


def shared_documents(splits: Mapping[str, Sequence[Document]]) -> Iterator[tuple[str, Found]]:
    """Each with its split. Copies of an article often differ in their spacing."""
    firsts: dict[str, dict[str, Case]] = defaultdict(dict)
    for split, documents in splits.items():  # train comes first
        for document in documents:
            if not (letters := text_key(document.text)):
                continue
            whole = Case(document.id, 0, len(document.text), document.text)
            if split != "train" and (first := firsts["train"].get(letters)):
                yield split, ("document_in_train", replace(whole, detail=f"also {first.document}"))
            if (first := firsts[split].setdefault(letters, whole)) is not whole:
                yield split, ("document_repeated", replace(whole, detail=f"also {first.document}"))


def _first_of_each(cases: Sequence[Case]) -> dict[str, Case]:
    firsts: dict[str, Case] = {}
    for case in cases:
        firsts.setdefault(case.text, case)
    return firsts


def _again(case: Case, first: Case) -> Case:
    detail = f"also in {first.document} at {first.start}-{first.end}"
    if first.text != case.text:
        detail += f", as {first.text!r}"
    return replace(case, detail=detail)


def _bare(text: str) -> str:
    """Only its letters and digits, in one case, width and spelling."""
    return str(_NOT_A_LETTER.sub("", respell(unicodedata.normalize("NFKC", text)).casefold()))
