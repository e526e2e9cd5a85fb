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

DIGEST = "sha256:"  # opens a folder's revision
_CONFIG = "config.json"
_NO_CONVERSION = "DISABLE_SAFETENSORS_CONVERSION"


def locate(role: str, name: str, revision: str | None) -> tuple[str, str]:
    """A hub model's name and exact commit, or a folder's whole path and digest.

    A `revision` that is a digest is checked. The hub is not asked about a model in its cache.
    """
    folder = project_root() / Path(name).expanduser()
    if folder.is_dir():
        found = DIGEST + model_digest(folder, is_flat=True)
        if revision and revision.startswith(DIGEST):
            require_unchanged(role, name, revision, found)
        return str(folder), found
    return name, _config(role, name, revision).parent.name


def load(
    role: str, auto_class: str, name: str, revision: str | None, **options: str
) -> tuple[Any, Any]:
    """The tokenizer and the model. The hub is asked only for what its cache lacks."""
    name, revision = locate(role, name, revision)
    if revision.startswith(DIGEST):
        with _reading(role, name, "name a whole folder, as `save_pretrained` writes it"):
            return _read(auto_class, name, None, options)
    # By its folder: given its name, Transformers asks the hub even about a cached model.
    with suppress(Exception):
        return _read(auto_class, str(_config(role, name, revision).parent), None, options)
    with _asking_the_hub(role, name):
        _reach(name, revision)
    remedy = f"check the network and run this again, or delete the model from {_cache()}"
    with _reading(role, name, remedy), _without_conversion():
        return _read(auto_class, name, revision, options)


def _config(role: str, name: str, revision: str | None) -> Path:
    """A hub model's configuration, in the cache."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    with _asking_the_hub(role, name):
        if isinstance(cached := try_to_load_from_cache(name, _CONFIG, revision=revision), str):
            return Path(cached)
        _reach(name, revision)
        return Path(hf_hub_download(name, _CONFIG, revision=revision))


@contextmanager
def _without_conversion() -> Iterator[None]:
    """For `.bin` weights, Transformers would ask a service to open a pull request on the model."""
    was_unset = _NO_CONVERSION not in os.environ
    os.environ.setdefault(_NO_CONVERSION, "1")
    try:
        yield
    finally:
        if was_unset:
            del os.environ[_NO_CONVERSION]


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
        # It comes first, so that a cache which has the weights has all of the tokenizer's files.
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, **where)
        # Without its files, Transformers makes one up, to which every word is unknown.
        if tokenizer.vocab_files_names and len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("it has no tokenizer")
        loader = getattr(transformers, auto_class)
        model, report = loader.from_pretrained(
            name, dtype="float32", weights_only=True, output_loading_info=True, **where, **options
        )
    # Transformers fills these at random. Only a pooler or a task's own top may be absent.
    if lacking := sorted(key for key in report["missing_keys"] if ".layer" in key):
        raise ValueError(f"its weights lack {lacking[0]}")
    return tokenizer, model


def _reach(name: str, revision: str | None) -> None:
    """Fail at once without a network. A download would try each file six times over."""
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url

    # Any answer will do: the download retries if the hub is only busy.
    with suppress(errors.HfHubHTTPError):
        get_hf_file_metadata(hf_hub_url(name, _CONFIG, revision=revision))


def _cache() -> str:
    from huggingface_hub import constants

    return constants.HF_HUB_CACHE


@contextmanager
def _asking_the_hub(role: str, name: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        with disk_space(_cache()):
            yield
    except FullDiskError:
        raise
    except errors.HFValidationError as error:
        raise CrosseventError(
            f'{role} "{name}" is no folder; put the folder there, or correct the name'
        ) from error
    except (
        errors.RepositoryNotFoundError,
        errors.RevisionNotFoundError,
        errors.RemoteEntryNotFoundError,
    ) as error:
        raise CrosseventError(
            f'{role} "{name}" is no folder, and no model on the hub; correct its name or '
            "revision, or log in with `hf auth login`"
        ) from error
    except Exception as error:  # the hub's and its HTTP client's errors share no base
        raise CrosseventError(
            f'cannot download {role} "{name}" ({first_line(error)}); connect to the network, or '
            f"copy the model into {_cache()} from a machine that has it"
        ) from error


@contextmanager
def _reading(role: str, name: str, remedy: str) -> Iterator[None]:
    try:
        with disk_space(_cache()):
            yield
    except FullDiskError:
        raise
    except UnpicklingError as error:  # torch's own advice is to let it run
        raise CrosseventError(
            f'cannot load {role} "{name}": its weights are damaged or hold pickled code, which is '
            "never run; use a copy in safetensors"
        ) from error
    except Exception as error:  # Transformers' errors and the weights' readers' share no base
        message = f'cannot load {role} "{name}" ({first_line(error)}); {remedy}'
        raise CrosseventError(message) from error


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
