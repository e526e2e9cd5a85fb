"""Whether the sample's resources or the public ones serve a corpus."""

from crossevent.corpora.catalogue import SAMPLE, is_sample
from crossevent.errors import CrosseventError


def is_public(section: str, corpus: str, resources: str, key: str, path: str) -> bool:
    """Whether a public resource stands in for the `path` at `key`. A user's own is always read."""
    if is_sample(path) and resources != "public" and corpus != SAMPLE:
        raise CrosseventError(
            f"{section}.corpus is {corpus}, but {key} is the sample's, which is too small to "
            f"serve it; set resources to public, or {key} to your own files"
        )
    return is_sample(path) and resources == "public"
