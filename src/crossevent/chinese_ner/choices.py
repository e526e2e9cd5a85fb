"""The settings that decide which stages have work to do."""

from pydantic import Field, field_validator

from crossevent.settings import Settings

BILSTM = "bilstm"


class TransferSettings(Settings):
    layer: int | None
    shuffled: bool

    @field_validator("layer")
    @classmethod
    def _is_not_zero(cls, layer: int | None) -> int | None:
        if layer == 0:
            raise ValueError("layers count from 1, -1 is the last, and null turns transfer off")
        return layer


class EnglishSettings(Settings):
    tagger: str = Field(min_length=1)
    revision: str | None
