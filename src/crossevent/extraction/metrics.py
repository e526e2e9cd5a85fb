"""The scores of extraction from raw text, each only where the corpus has its gold."""

from collections.abc import Mapping, Sequence

from crossevent.document import Document, layers_in
from crossevent.scoring.chains import score_chains
from crossevent.scoring.joint import JointScores
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import score_spans

Splits = Mapping[str, Sequence[Document]]


def score_extraction(gold: Splits, predicted: Splits) -> dict[str, JointScores]:
    """For each predicted split. They all have the same metrics."""
    labelled = [document for split in predicted for document in gold[split]]
    layers, is_linked = layers_in(labelled), has_links(labelled)
    # Some formats give every event a chain of its own, though nobody looked for chains.
    is_chained = any(len(chain) > 1 for document in labelled for chain in document.chains())

    def score(right: Sequence[Document], found: Sequence[Document]) -> JointScores:
        spans = {}
        if "entities" in layers:
            spans["names"] = score_spans(right, found, ["entities"])
        if "triggers" in layers:
            spans["triggers"] = score_spans(right, found, ["triggers"])
            spans["trigger_identification"] = score_spans(
                right, found, ["triggers"], labelled=False
            )
        if "arguments" in layers:
            spans["arguments"] = score_spans(right, found, ["arguments"])
        if is_linked:
            spans["linked_arguments"] = score_links(right, found)
            spans["typed_arguments"] = score_links(right, found, typed=True)
        return JointScores(spans, score_chains(right, found) if is_chained else None)

    return {split: score(gold[split], own) for split, own in predicted.items()}
