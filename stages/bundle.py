"""Gather the heads into one model's folder, as the package ships it, with their scores."""

from pathlib import Path

from crossevent.components.building import ModelChoice, bundle_parts
from crossevent.core.files import write_json
from crossevent.core.parameters import read
from crossevent.core.schema import MODEL_LABELLED
from stages import run


def heads() -> None:
    scores = bundle_parts(read(ModelChoice, "heads"), Path("data/heads"))
    write_json(Path("metrics/heads.json"), scores)


def news_model() -> None:
    from crossevent.components.news_model.training import Finishing, finish

    scores = finish(read(Finishing, "news_model"), Path("data/news_model"))
    write_json(Path("metrics/news_model.json"), {"labels": MODEL_LABELLED, "dev": scores})


if __name__ == "__main__":
    run(heads, news_model)
