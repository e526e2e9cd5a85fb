"""Which translator and which alignment the parameters ask for."""

from typing import Literal

from crossevent.settings import Settings


class Choice(Settings):
    translator: Literal["convolutional", "hub", "google", "dictionary"]
    aligner: Literal["own", "convolutional"]

    @property
    def needs_training(self) -> bool:
        return "convolutional" in (self.translator, self.aligner)


class TranslatorChoice(Choice):
    path: str
