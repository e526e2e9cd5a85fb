"""Finding and loading a pretrained Transformer, from the hub or a folder."""

from pathlib import Path
from typing import Any

from pydantic import Field, NonNegativeInt, PositiveInt

from crossevent.errors import CrosseventError, first_line
from crossevent.files import project_root
from crossevent.settings import Settings

# These stack plain layers at `encoder.layer`, so they can be cut in two.
TUNABLE = ("bert", "camembert", "electra", "ernie", "roberta", "xlm-roberta")


class EncoderSettings(Settings):
    name: str | None = Field(min_length=1)
    revision: str | None = None
    tuned_layers: NonNegativeInt = 0
    pooled_layers: PositiveInt = 4
    window: int = Field(default=512, ge=8)
    bfloat16: bool = False


def pin(settings: EncoderSettings) -> EncoderSettings:
    """Name the exact commit of a hub model, or the whole path of a folder."""
    from huggingface_hub import hf_hub_download

    if settings.name is None:
        return settings
    folder = project_root() / Path(settings.name).expanduser()
    if folder.is_dir():
        return settings.model_copy(update={"name": str(folder), "revision": None})
    try:
        config = hf_hub_download(settings.name, "config.json", revision=settings.revision)
    except Exception as error:  # the hub's and its HTTP client's errors share no base
        raise CrosseventError(
            f'encoder "{settings.name}" is no folder, and the hub did not give it: '
            f"{first_line(error)}"
        ) from error
    return settings.model_copy(update={"revision": Path(config).parent.name})


def load_pretrained(settings: EncoderSettings) -> tuple[Any, Any]:
    """The tokenizer and the model, checked against the settings."""
    import transformers  # slow, and a tagger on cached states never needs it

    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    name = str(settings.name)
    where: dict[str, Any] = {"revision": settings.revision, "trust_remote_code": False}
    try:
        model = transformers.AutoModel.from_pretrained(name, dtype="float32", **where)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, **where)
    except Exception as error:  # as above, and the weights' reader has its own
        raise CrosseventError(f'cannot load encoder "{name}": {first_line(error)}') from error
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]

    config = model.config
    longest = min(tokenizer.model_max_length, getattr(config, "max_position_embeddings", 10**9))
    for key, value, limit in (
        ("tuned_layers", settings.tuned_layers, config.num_hidden_layers),
        ("pooled_layers", settings.pooled_layers, config.num_hidden_layers),
        ("window", settings.window, longest),
    ):
        if value > limit:
            raise CrosseventError(f'encoder.{key} is {value}, but "{name}" allows at most {limit}')
    if settings.tuned_layers and config.model_type not in TUNABLE:
        raise CrosseventError(
            f'"{name}" is a {config.model_type} model, which can only be frozen; '
            f"set encoder.tuned_layers to 0, or use one of {', '.join(TUNABLE)}"
        )
    return tokenizer, model.eval()
