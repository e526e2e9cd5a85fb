"""The translator that the parameters choose, ready to use."""

from collections.abc import Sequence
from pathlib import Path

from crossevent.errors import gpu_memory
from crossevent.files import project_root
from crossevent.layers.hub import locate
from crossevent.training.device import choose_device
from crossevent.translation.choice import HubSettings, ServiceSettings
from crossevent.translation.convolutional.translator import ConvolutionalTranslator
from crossevent.translation.dictionary import DictionaryTranslator
from crossevent.translation.google import GoogleTranslator
from crossevent.translation.hub import HubTranslator
from crossevent.translation.interface import Aligner, Direction, Translation, Translator
from crossevent.translation.sentences import translate

# Stages that `crossevent init` has copied into projects import all of these from here.
__all__ = ["ServiceSettings", "TranslationService", "pin"]


def pin(settings: ServiceSettings, direction: Direction) -> ServiceSettings:
    """With a hub translator's exact commit, for a model that must find it again."""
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
                return ConvolutionalTranslator.load(trained, settings.beam_size, device)
            if name == "hub":
                model = getattr(settings.hub, direction)
                return HubTranslator(model, direction, settings.beam_size, device)
            if name == "google":
                return GoogleTranslator(settings.google, direction)
            return DictionaryTranslator(direction)

        self.translator = build(settings.translator)
        is_own = settings.aligner in ("own", settings.translator)
        aligner = self.translator if is_own else build(settings.aligner)
        self.aligner = aligner if isinstance(aligner, Aligner) else None
        self._outside_aligner = None if is_own else self.aligner

    @gpu_memory("lower translation.beam_size")
    def translate(self, sentences: Sequence[str], cache: Path | None = None) -> list[Translation]:
        cache = cache or project_root() / ".cache" / "translations.sqlite"
        return translate(self.translator, sentences, cache, self._outside_aligner)
