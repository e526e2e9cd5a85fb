"""Resolving stories on Ray Data. A row is a batch of whole stories."""

import os
import pickle
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, first_line
from crossevent.extraction.bulk.ray_engine import configure, connected, pool_for
from crossevent.merging.model import Merger
from crossevent.merging.resolving import clustered


def on_ray(
    merger: Merger, address: str | None, workers: int | None, batches: Iterable[list[Document]]
) -> Iterator[list[Document]]:
    """An `Engine`, once its first three arguments are bound. The model travels with the job."""
    rows = [{"number": n, "documents": pickle.dumps(batch)} for n, batch in enumerate(batches)]
    with connected(address):
        import ray.data

        configure(ray.data.DataContext.get_current())
        pool = pool_for(ray.cluster_resources(), "cpu", workers, len(rows))
        data = ray.data.from_items(rows, override_num_blocks=len(rows)).map(
            Worker,
            fn_constructor_args=(merger.config, merger.state_dict(), Path.cwd()),
            compute=ray.data.ActorPoolStrategy(size=pool.size),
            num_cpus=1,
        )
        try:
            done = {row["number"]: row["documents"] for row in data.iter_rows()}
        except ray.exceptions.RayError as error:
            raise CrosseventError(
                f"Ray gave up ({first_line(error)}); run the command again"
            ) from error
    return (pickle.loads(done.pop(number)) for number in range(len(rows)))


class Worker:
    def __init__(self, config: Any, weights: Any, directory: Path) -> None:
        with suppress(OSError):
            os.chdir(directory)  # where a relative name of the encoder starts
        self.merger = Merger(config).eval()
        self.merger.load_state_dict(weights)

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        return row | {
            "documents": pickle.dumps(clustered(self.merger, pickle.loads(row["documents"])))
        }
