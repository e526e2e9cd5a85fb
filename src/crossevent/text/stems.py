"""English stems, by which two mentions of an event are compared."""

import snowballstemmer

from crossevent.core.document import Document
from crossevent.text.normalise import normalise

_STEMMER = snowballstemmer.stemmer("english")


def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word.lower()))


def trigger_stems(document: Document) -> list[str]:
    """Of each trigger's last word. A Chinese trigger is its own stem."""
    texts = (normalise(document.text[e.trigger.start : e.trigger.end]) for e in document.events)
    return [stem(view.text.rpartition(" ")[2]) for view in texts]
