"""Finding and loading a Transformers model, from the hub or a folder."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from crossevent.errors import CrosseventError, first_line
from crossevent.files import project_root


def locate(role: str, name: str, revision: str | None) -> tuple[str, str | None]:
    """A hub model's name and exact commit, or a folder's whole path and None."""
    from huggingface_hub import hf_hub_download

    folder = project_root() / Path(name).expanduser()
    if folder.is_dir():
        return str(folder), None
    try:
        config = hf_hub_download(name, "config.json", revision=revision)
    except Exception as error:  # the hub's and its HTTP client's errors share no base
        raise CrosseventError(
            f'{role} "{name}" is no folder, and the hub did not give it: {first_line(error)}'
        ) from error
    return name, Path(config).parent.name


def load(
    role: str, auto_class: str, name: str, revision: str | None, **options: str
) -> tuple[Any, Any]:
    """The tokenizer and the model. Code that comes with a model is never run."""
    import transformers  # slow, and a tagger on cached states never needs it

    where: dict[str, Any] = {"revision": revision, "trust_remote_code": False}
    try:
        with quiet():
            loader = getattr(transformers, auto_class)
            model = loader.from_pretrained(name, dtype="float32", **where, **options)
            return transformers.AutoTokenizer.from_pretrained(name, **where), model
    except Exception as error:  # as above, and the weights' reader has its own
        raise CrosseventError(f'cannot load {role} "{name}": {first_line(error)}') from error


@contextmanager
def quiet() -> Iterator[None]:
    """Hold back Transformers' advice and bars, and leave a host program's settings as found."""
    from transformers import logging

    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        # Marian's tokenizer asks for this package, and never uses what it makes with it.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Recommended: pip install sacremoses")
            yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]
