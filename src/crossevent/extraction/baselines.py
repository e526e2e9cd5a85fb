"""Plain methods in place of a model's parts. The parts that one does not replace stay."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from crossevent.arguments.labels import labelled_spans, with_events
from crossevent.coreference.matches import trigger_stems
from crossevent.document import Document, Event, Span, layers_in
from crossevent.errors import CrosseventError
from crossevent.extraction.corpus import Splits
from crossevent.extraction.parameters import Baseline
from crossevent.extraction.spacy_names import with_spacy_names
from crossevent.extraction.trigger_lexicon import learn_lexicon
from crossevent.text.normalise import normalise


def with_baseline(
    baseline: Baseline | None, predicted: Splits, gold: Mapping[str, Sequence[Document]]
) -> tuple[Splits, dict[str, float]]:
    """The predictions, and what the baseline chose. Of `gold`, only train and dev are read."""
    if baseline is None:
        return predicted, {}
    if baseline != "lexicon":
        change = with_rules if baseline == "rules" else with_spacy_names
        return {split: list(map(change, own)) for split, own in predicted.items()}, {}
    if "triggers" not in layers_in(gold.get("train", ())):
        raise CrosseventError(
            "the baseline lexicon needs training triggers, and extraction.corpus has none; "
            "choose another baseline"
        )
    lexicon = learn_lexicon(gold["train"], gold.get("dev", ()))
    return {
        split: list(map(with_rules, map(_with_triggers, own, lexicon.triggers(own))))
        for split, own in predicted.items()
    }, {"lexicon_cutoff": lexicon.cutoff}


def with_rules(document: Document) -> Document:
    """Give each argument to the nearest trigger, and chain the triggers that share a stem."""
    document = with_events(document, labelled_spans(document))
    chains: dict[str, int] = {}
    events = (
        replace(event, chain=chains.setdefault(stem, len(chains)))
        for event, stem in zip(document.events, _stems(document), strict=True)
    )
    return replace(document, events=tuple(events))


def _with_triggers(document: Document, triggers: list[Span]) -> Document:
    arguments = tuple(document.spans("arguments"))
    return replace(document, events=tuple(map(Event, triggers)), unlinked_arguments=arguments)


def _stems(document: Document) -> list[str]:
    """A Vietnamese word is several syllables and does not inflect, so it is its own stem."""
    if not (document.language or "").lower().startswith("vi"):
        return trigger_stems(document)
    extents = ((event.trigger.start, event.trigger.end) for event in document.events)
    return [normalise(document.text, extent).text.lower() for extent in extents]
