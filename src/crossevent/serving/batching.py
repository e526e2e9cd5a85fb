"""One thread that runs the model, on whatever requests are waiting, together."""

import logging
import threading
from collections import OrderedDict, deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace

from crossevent.core.document import Document
from crossevent.core.schema import Schema
from crossevent.extraction import CHARACTERS_AT_ONCE
from crossevent.extraction.bulk.groups import Omission, annotated
from crossevent.extraction.extractor import Extractor
from crossevent.extraction.selection import Selection

logger = logging.getLogger(__name__)

KEPT_SCHEMAS = 8
LINGER = 0.03  # seconds, for callers who were just answered to ask again


@dataclass(frozen=True)
class Options:
    selection: Selection
    schema: Schema | None
    language: str | None


@dataclass
class Outcome:
    """Of one document."""

    document: Document | None = None
    error: str | None = None
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Job:
    documents: Sequence[Document]
    options: Options
    result: Future[list[Outcome]]

    @property
    def size(self) -> int:
        return sum(len(each.text) for each in self.documents)


class Batcher:
    def __init__(self, extractor: Extractor) -> None:
        self._extractor, self._waiting = extractor, deque[Job]()
        self._taught: OrderedDict[str, Extractor] = OrderedDict()  # by schema
        self._arrival = threading.Condition()
        threading.Thread(target=self._work, name="extractor", daemon=True).start()

    def submit(self, documents: Sequence[Document], options: Options) -> Future[list[Outcome]]:
        job = Job(documents, options, Future())
        with self._arrival:
            self._waiting.append(job)
            self._arrival.notify()
        return job.result

    def _work(self) -> None:
        while True:
            jobs = [job for job in self._next_batch() if job.result.set_running_or_notify_cancel()]
            try:
                outcomes = iter(self._run(jobs) if jobs else ())
            except Exception as error:
                for job in jobs:
                    job.result.set_exception(error)
                continue
            expected = len(jobs) + len(self._waiting)
            for job in jobs:
                job.result.set_result([next(outcomes) for _ in job.documents])
            self._linger(expected)

    def _linger(self, expected: int) -> None:
        """Busy callers would otherwise take turns in two small batches, which need more padding."""
        with self._arrival:
            self._arrival.wait_for(lambda: len(self._waiting) >= expected, LINGER)

    def _next_batch(self) -> list[Job]:
        """The oldest job, and those with its options that fit beside it."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._waiting)
            jobs = [first := self._waiting.popleft()]
            room, rest = CHARACTERS_AT_ONCE - first.size, deque[Job]()
            for job in self._waiting:
                fits = job.options == first.options and job.size <= room
                (jobs if fits else rest).append(job)
                room -= job.size * fits
            self._waiting = rest
            return jobs

    def _run(self, jobs: Sequence[Job]) -> list[Outcome]:
        """Documents go by their positions, since two requests may use one id."""
        given, options = [each for job in jobs for each in job.documents], jobs[0].options
        outcomes = [Outcome() for _ in given]

        def warn(name: str, message: str) -> None:
            outcomes[int(name)].warnings.append(message)

        def omit(omission: Omission) -> None:
            reason = omission.reason.removeprefix(f'document "{omission.id}": ')
            outcomes[int(str(omission.id))].error = reason.replace(
                "--lang (language= in Python)", '"language"'
            )

        extractor = self._with_schema(options.schema).asked(
            options.selection, options.language, warn
        )
        numbered = (replace(each, id=str(number)) for number, each in enumerate(given))
        for found in annotated(extractor, numbered, omit):
            outcomes[int(found.id)].document = replace(found, id=given[int(found.id)].id)
        return outcomes

    def _with_schema(self, schema: Schema | None) -> Extractor:
        if schema is None:
            return self._extractor
        if (key := repr(schema)) not in self._taught:
            self._taught[key] = self._extractor.taught(schema)
        self._taught.move_to_end(key)
        if len(self._taught) > KEPT_SCHEMAS:
            self._taught.popitem(last=False)
        return self._taught[key]
