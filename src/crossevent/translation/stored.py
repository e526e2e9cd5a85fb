"""The translator that a stored model names, for text that must be left nowhere."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.errors import CrosseventError
from crossevent.translation.choice import ServiceSettings
from crossevent.translation.interface import Direction, Translation
from crossevent.translation.service import TranslationService


def stored_translator(
    settings: ServiceSettings, direction: Direction, trained: Path, device: str, allow_google: bool
) -> Callable[[Sequence[str]], list[Translation]]:
    if settings.translator == "google" and not allow_google:
        raise CrosseventError(
            f"{trained.parent} sends the text to Google to translate it; to allow that, add "
            "--allow-google (allow_google in Python and params.yaml)"
        )
    service = TranslationService(settings.model_copy(update={"device": device}), direction, trained)

    def translate(sentences: Sequence[str]) -> list[Translation]:
        with TemporaryDirectory() as scratch:
            return service.translate(sentences, Path(scratch, "cache"))

    return translate
