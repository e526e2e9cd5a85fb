"""`dvc repro` for `make run`, with `dvc.lock` written once.

DVC's own command rewrites the whole file after each stage, which on the sample takes as long as
the stages do. If this is killed, DVC's run cache still has every stage that finished.
"""

import sys
from typing import Any

from dvc.exceptions import DvcException
from dvc.repo import Repo

from crossevent.core.errors import CrosseventError, exit_status


def reproduce() -> None:
    finished: list[Any] = []

    def run(stage: Any, **options: Any) -> Any:
        if changed := stage.reproduce(**options):
            finished.append(changed)
        return changed

    try:
        with Repo() as repo:
            try:
                repo.reproduce(sys.argv[1:], repro_fn=run)
            finally:
                if finished:
                    finished[0].dvcfile.dump_stages(finished, update_pipeline=False)
    except DvcException as error:
        raise CrosseventError(
            ": ".join(map(str, filter(None, (error, error.__cause__))))
        ) from error


if __name__ == "__main__":
    sys.exit(exit_status(reproduce))
