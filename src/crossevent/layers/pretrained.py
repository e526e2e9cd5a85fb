"""A pretrained encoder, and the settings that choose it."""

from typing import Any

from pydantic import Field, NonNegativeInt, PositiveInt

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers import hub

# These stack plain layers at `encoder.layer`, so they can be cut in two.
TUNABLE = ("bert", "camembert", "electra", "ernie", "roberta", "xlm-roberta")


class EncoderSettings(Settings):
    name: str | None = Field(min_length=1)
    revision: str | None = None
    tuned_layers: NonNegativeInt = 0
    pooled_layers: PositiveInt = 4
    window: int | None = Field(default=512, ge=8)  # None is as long as the encoder allows
    bfloat16: bool = False


def pin(settings: EncoderSettings) -> EncoderSettings:
    if settings.name is None:
        return settings
    name, revision = hub.locate("encoder", settings.name, settings.revision)
    return settings.model_copy(update={"name": name, "revision": revision})


def longest_window(tokenizer: Any, model: Any) -> int:
    positions = getattr(model.config, "max_position_embeddings", 10**9)
    return int(min(tokenizer.model_max_length, positions))


def load_pretrained(settings: EncoderSettings) -> tuple[Any, Any]:
    """The tokenizer and the model, checked against the settings."""
    name = str(settings.name)
    tokenizer, model = hub.load("encoder", "AutoModel", name, settings.revision)
    config = model.config
    for key, value, limit in (
        ("tuned_layers", settings.tuned_layers, config.num_hidden_layers),
        ("pooled_layers", settings.pooled_layers, config.num_hidden_layers),
        ("window", settings.window or 0, longest_window(tokenizer, model)),
    ):
        if value > limit:
            raise CrosseventError(f'encoder.{key} is {value}, but "{name}" allows at most {limit}')
    if settings.tuned_layers and config.model_type not in TUNABLE:
        raise CrosseventError(
            f'"{name}" is a {config.model_type} model, which can only be frozen; '
            f"set encoder.tuned_layers to 0, or use one of {', '.join(TUNABLE)}"
        )
    return tokenizer, model.eval()
