"""Finding and loading a Transformers model, from the hub or a folder."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from crossevent.core.errors import CrosseventError, FullDiskError, disk_space, first_line
from crossevent.core.files import model_digest, project_root, require_unchanged

DIGEST = "sha256:"  # the prefix of a folder's revision
_CONFIG = "config.json"
# For `.bin` weights, Transformers would ask a service to open a pull request on the model.
_NO_CONVERSION = "DISABLE_SAFETENSORS_CONVERSION"


def locate(role: str, name: str, revision: str | None) -> tuple[str, str]:
    """A hub model's name and commit, or a folder's absolute path and digest.

    A `revision` that is a digest is checked. A cached model makes no request.
    """
    folder = project_root() / Path(name).expanduser()
    if folder.is_dir():
        found = DIGEST + model_digest(folder, is_flat=True)
        if revision and revision.startswith(DIGEST):
            require_unchanged(role, name, revision, found)
        return str(folder), found
    return name, _snapshot(role, name, revision).name


def load(
    role: str, auto_class: str, name: str, revision: str | None, **options: str
) -> tuple[Any, Any]:
    """The tokenizer and the model. Only the files that the hub's cache lacks are downloaded."""
    from huggingface_hub import constants

    name, revision = locate(role, name, revision)
    if revision.startswith(DIGEST):
        with _reported(role, name, "name a whole folder, as `save_pretrained` writes it"):
            return _read(auto_class, name, None, options)
    # By its folder: given its name, Transformers asks the hub even about a cached model.
    with suppress(Exception):
        return _read(auto_class, str(_snapshot(role, name, revision)), None, options)
    _snapshot(role, name, revision, use_cache=False)
    cache = constants.HF_HUB_CACHE
    remedy = f"check the network and the free space in {cache}, or delete the model from there"
    was_unset = _NO_CONVERSION not in os.environ
    os.environ.setdefault(_NO_CONVERSION, "1")
    try:
        with _reported(role, name, remedy), disk_space(cache):
            return _read(auto_class, name, revision, options)
    finally:
        if was_unset:
            del os.environ[_NO_CONVERSION]


def _snapshot(role: str, name: str, revision: str | None, use_cache: bool = True) -> Path:
    """A hub model's folder in the cache, named for its commit. It holds at least the config."""
    from huggingface_hub import constants, errors, hf_hub_download, try_to_load_from_cache

    try:
        config = use_cache and try_to_load_from_cache(name, _CONFIG, revision=revision)
        if not isinstance(config, str):
            with disk_space(constants.HF_HUB_CACHE):
                # A forced download fails at once without a network, where others are retried.
                config = hf_hub_download(name, _CONFIG, revision=revision, force_download=True)
    except FullDiskError:
        raise
    except Exception as error:  # the hub's and its HTTP client's errors share no base
        cause = error.__cause__ if type(error) is ValueError and error.__cause__ else error
        match cause:
            case (
                errors.HFValidationError()
                | errors.RepositoryNotFoundError()
                | errors.RevisionNotFoundError()
                | errors.RemoteEntryNotFoundError()
            ):
                message = (
                    f'{role} "{name}" is no folder, and no model on the hub; put the folder there, '
                    "correct its name or revision, or log in with `hf auth login`"
                )
            case _:
                message = (
                    f'cannot download {role} "{name}" ({first_line(cause)}); connect to the '
                    f"network, or copy the model into {constants.HF_HUB_CACHE} from another machine"
                )
        raise CrosseventError(message) from error
    return Path(config).parent


def _read(
    auto_class: str, name: str, revision: str | None, options: dict[str, str]
) -> tuple[Any, Any]:
    """Code that comes with a model, in a module or in a pickle, is never run."""
    import transformers  # slow, and a tagger on cached states never needs it

    where: dict[str, Any] = {
        "revision": revision,
        "local_files_only": revision is None,
        "trust_remote_code": False,
    }
    with quiet():
        # The tokenizer comes first, so that a cache which has the weights has all of its files.
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, **where)
        # Without those files, Transformers builds an empty tokenizer and raises nothing.
        if tokenizer.vocab_files_names and len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("it has no tokenizer")
        loader = getattr(transformers, auto_class)
        model, report = loader.from_pretrained(
            name, dtype="float32", weights_only=True, output_loading_info=True, **where, **options
        )
    # Transformers fills missing weights at random. Only a pooler or a task head may be absent.
    if missing := sorted(key for key in report["missing_keys"] if ".layer" in key):
        raise ValueError(f"its weights lack {missing[0]}")
    return tokenizer, model


@contextmanager
def _reported(role: str, name: str, remedy: str) -> Iterator[None]:
    """Turn any failure to load a model into one line."""
    try:
        yield
    except FullDiskError:
        raise
    except UnpicklingError as error:  # torch's own message advises running the code
        raise CrosseventError(
            f'cannot load {role} "{name}": its weights are damaged or hold pickled code, which is '
            "never run; use a copy in safetensors"
        ) from error
    except Exception as error:  # the errors of Transformers, torch and safetensors share no base
        message = f'cannot load {role} "{name}" ({first_line(error)}); {remedy}'
        raise CrosseventError(message) from error


@contextmanager
def quiet() -> Iterator[None]:
    """Silence Transformers' warnings and progress bars, and then restore its settings."""
    from transformers import logging

    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        # Marian's tokenizer recommends this package, but encodes the same without it.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Recommended: pip install sacremoses")
            yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]
