"""Gold as the commands that compare it with a prediction read it."""

import logging

from crossevent.arguments.corpus import entities_as_arguments
from crossevent.document import Document, layers_in

logger = logging.getLogger(__name__)


def in_predicted_layers(gold: list[Document], predicted: list[Document]) -> list[Document]:
    """Plain labels, as in columns, are roles if the prediction has arguments and no names."""
    found = layers_in(predicted)
    if layers_in(gold) == ["entities"] and "arguments" in found and "entities" not in found:
        logger.info("the gold has no events, so its labelled spans are read as arguments")
        return entities_as_arguments(gold)
    return gold
