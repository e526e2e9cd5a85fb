"""A user's own translations: the sentences go out in a text file, and come back in another.

`zh-1.txt` has a sentence on each line, and the user's `zh-1.en.txt` has their translations.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

from crossevent.core.decoding import decode
from crossevent.core.errors import CrosseventError
from crossevent.core.files import digest, write_text
from crossevent.papers.translation.interface import Direction, Translation, Translator
from crossevent.papers.translation.sentences import LONGEST_SENTENCE

Key = TypeVar("Key")
Result = TypeVar("Result")


class UntranslatedError(CrosseventError):
    def __init__(self, files: Collection[Path]) -> None:
        """`files` are the translations that are awaited."""
        self.files = sorted(set(files))
        asked = (f"{f.with_suffix('').with_suffix('.txt')} into {f.name}" for f in self.files)
        super().__init__(
            f"translate {', and '.join(asked)}, in the same folder and line for line; keep any "
            "square brackets around the words that they mark, and run this again"
        )


def in_one_round(jobs: Mapping[Key, Callable[[], Result]]) -> dict[Key, Result]:
    """Run every job, so that the user is asked for all the missing translations at once."""
    results, awaited = {}, []
    for key, job in jobs.items():
        try:
            results[key] = job()
        except UntranslatedError as error:
            awaited += error.files
    if awaited:
        raise UntranslatedError(awaited)
    return results


class FileTranslator(Translator):
    longest = LONGEST_SENTENCE
    batch_size = 2**31  # so that all the missing sentences go out in one file

    def __init__(self, folder: Path, direction: Direction) -> None:
        self.folder, self.direction = folder, direction
        self.identity = f"file {direction} {digest(folder)}"

    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]:
        lines = [" ".join(sentence.split()) for sentence in sentences]
        known, awaited = self._read()
        exported = known.keys() | awaited.keys()
        if fresh := [line for line in dict.fromkeys(lines) if line not in exported]:
            names = (self.folder / f"{self.direction.source}-{n}.txt" for n in count(1))
            file = next(n for n in names if not (n.exists() or self._answer(n).exists()))
            write_text(file, "".join(f"{line}\n" for line in fresh))
            awaited |= dict.fromkeys(fresh, self._answer(file))
        if missing := {awaited[line] for line in lines if line not in known}:
            raise UntranslatedError(missing)
        return [Translation(known[line]) for line in lines]

    def _read(self) -> tuple[dict[str, str], dict[str, Path]]:
        """Each exported line's translation, or else the file that should hold it."""
        known, awaited = dict[str, str](), dict[str, Path]()
        for file in sorted(self.folder.glob(f"{self.direction.source}-*[0-9].txt")):
            lines, answer = _lines(file), self._answer(file)
            if not answer.exists():
                awaited |= dict.fromkeys(lines, answer)
            elif len(translations := _lines(answer)) == len(lines):
                known |= zip(lines, translations, strict=True)
            else:
                raise CrosseventError(
                    f"{answer} has {len(translations)} lines of text, and {file.name} has "
                    f"{len(lines)}; give each sentence's translation one line"
                )
        return known, awaited

    def _answer(self, file: Path) -> Path:
        return file.with_suffix(f".{self.direction.target}.txt")


def _lines(file: Path) -> list[str]:
    lines = decode(file.read_bytes(), str(file)).splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]
