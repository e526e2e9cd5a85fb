"""Score the second labelling of CEC's chains against the first."""

import sys
from pathlib import Path

import numpy as np

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.corpora.datasets.chain_layer import CEC_LAYER, MODEL_LABELLED, read_layer
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import tally


def main() -> None:
    first, second = read_layer(CEC_LAYER), read_layer(CEC_LAYER.with_name("second.tsv"))
    tallies = [tally(dict(enumerate(first[f])), dict(enumerate(own))) for f, own in second.items()]
    report = {
        "labels": MODEL_LABELLED,
        "documents": len(second),
        "mentions": sum(map(len, second.values())),
        "agreement": ChainScores(np.array(tallies), "zh").flat(),
    }
    write_json(Path("metrics/cec_chains.json"), report)


if __name__ == "__main__":
    sys.exit(exit_status(main))
