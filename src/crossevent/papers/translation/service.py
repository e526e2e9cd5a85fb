"""The translator that the parameters choose or a stored model names, ready to use."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.core.errors import CrosseventError, gpu_memory
from crossevent.core.files import project_root
from crossevent.layers.devices import choose_device
from crossevent.layers.hub import locate
from crossevent.papers.translation.convolutional.translator import ConvolutionalTranslator
from crossevent.papers.translation.dictionary import DictionaryTranslator
from crossevent.papers.translation.encoder_aligner import EncoderAligner
from crossevent.papers.translation.exchange import FileTranslator
from crossevent.papers.translation.google import GoogleTranslator
from crossevent.papers.translation.hub import HubTranslator
from crossevent.papers.translation.interface import (
    Aligner,
    Direction,
    Translate,
    Translation,
    Translator,
)
from crossevent.papers.translation.sentences import translate
from crossevent.papers.translation.settings import HubSettings, ServiceSettings


def pin(settings: ServiceSettings, direction: Direction) -> ServiceSettings:
    """Add the commits of a hub translator and aligner, so that a stored model finds the same."""
    encoder = settings.encoder if settings.aligner == "encoder" else None
    settings = settings.model_copy(update={"encoder": encoder and encoder.pinned()})
    if settings.translator != "hub":
        return settings
    model: HubSettings = getattr(settings.hub, direction)
    name, revision = locate("translator", model.name, model.revision)
    exact = model.model_copy(update={"name": name, "revision": revision})
    return settings.model_copy(update={"hub": settings.hub.model_copy(update={direction: exact})})


class TranslationService:
    def __init__(self, settings: ServiceSettings, direction: Direction, trained: Path) -> None:
        """`trained` is the convolutional model's folder, read only if the settings ask for it."""
        device = choose_device(settings.device)

        def build(name: str) -> Translator:
            if name == "convolutional":
                return ConvolutionalTranslator(trained, settings.beam_size, device)
            if name == "hub":
                model = getattr(settings.hub, direction)
                return HubTranslator(model, direction, settings.beam_size, device)
            if name == "google":
                return GoogleTranslator(settings.google, direction)
            if name == "file":
                folder = project_root() / Path(settings.folder).expanduser()
                return FileTranslator(folder, direction)
            return DictionaryTranslator(direction)

        self.translator = build(settings.translator)
        is_own = settings.aligner in ("own", settings.translator)
        aligner: Translator | Aligner
        if settings.aligner == "encoder" and settings.encoder:
            aligner = EncoderAligner(settings.encoder, device)
        else:
            aligner = self.translator if is_own else build(settings.aligner)
        self.aligner = aligner if isinstance(aligner, Aligner) else None
        self._outside_aligner = None if is_own else self.aligner

    @gpu_memory("lower translation.beam_size")
    def translate(
        self, sentences: Sequence[str], cache: Path | None = None, realign: bool = True
    ) -> list[Translation]:
        """Where only the text matters, `realign=False` saves a separate aligner's work."""
        cache = cache or project_root() / ".cache" / "translations.sqlite"
        return translate(
            self.translator, sentences, cache, self._outside_aligner if realign else None
        )


def stored_translator(
    settings: ServiceSettings, direction: Direction, trained: Path, device: str, allow_google: bool
) -> Translate:
    if settings.translator == "google" and not allow_google:
        raise CrosseventError(
            f"{trained.parent} sends the text to Google to translate it; to allow that, add "
            "--allow-google (allow_google in Python and params.yaml)"
        )
    if settings.translator == "file":
        raise CrosseventError(
            f"{trained.parent} learnt from translations in files, so it cannot translate new text; "
            "score that as a corpus's test split, or train with another translation.translator"
        )
    service = TranslationService(settings.model_copy(update={"device": device}), direction, trained)

    def translate(sentences: Sequence[str]) -> list[Translation]:
        with TemporaryDirectory() as scratch:
            return service.translate(sentences, Path(scratch, "cache"))

    return translate
