"""The translator that a stored model names, for text that must be left nowhere."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.translation.choice import ServiceSettings
from crossevent.translation.interface import Direction, Translation
from crossevent.translation.service import TranslationService

logger = logging.getLogger(__name__)


def stored_translator(
    settings: ServiceSettings, direction: Direction, trained: Path, device: str
) -> Callable[[Sequence[str]], list[Translation]]:
    if settings.translator == "google":
        logger.warning("this model sends the text to Google to translate it")
    service = TranslationService(settings.model_copy(update={"device": device}), direction, trained)

    def translate(sentences: Sequence[str]) -> list[Translation]:
        with TemporaryDirectory() as scratch:
            return service.translate(sentences, Path(scratch, "cache"))

    return translate
