"""Google Translate's free endpoint, through googletrans. It gives no alignment."""

import asyncio
import logging
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import googletrans

from crossevent.core.errors import CrosseventError, first_line
from crossevent.papers.translation.interface import Direction, Translation, Translator
from crossevent.papers.translation.settings import GoogleSettings

logger = logging.getLogger(__name__)

_CODES = {"zh": "zh-cn", "en": "en"}
LONGEST_WAIT = 300


class GoogleTranslator(Translator):
    longest = 900  # the text travels in the URL
    batch_size = 1  # so each answer is cached before the next request can fail

    def __init__(self, settings: GoogleSettings, direction: Direction) -> None:
        self.settings, self.direction = settings, direction
        self.identity = f"google {direction}"

    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]:
        return [Translation(self._ask_with_retries(sentence)) for sentence in sentences]

    def _ask_with_retries(self, sentence: str) -> str:
        for attempt in range(self.settings.retries + 1):
            time.sleep(self.settings.pause + min(2**attempt - 1, LONGEST_WAIT))
            try:
                # A thread of its own, since the caller's may have an event loop already.
                with ThreadPoolExecutor(1) as thread:
                    return thread.submit(asyncio.run, self._ask(sentence)).result()
            except Exception as error:  # googletrans raises a bare Exception for a status
                cause = first_line(error)
                logger.info("Google Translate failed (%s)", cause)
        raise CrosseventError(
            f'Google Translate failed {self.settings.retries + 1} times on "{sentence[:30]}" '
            f"({cause}); what it has translated is kept, so run again later, or raise "
            "translation.google.pause"
        )

    async def _ask(self, sentence: str) -> str:
        source, target = _CODES[self.direction.source], _CODES[self.direction.target]
        # Without raise_exception, a failed request returns the input as its translation.
        async with googletrans.Translator(raise_exception=True) as client:
            text = str((await client.translate(sentence, src=source, dest=target)).text).strip()
        if not text:
            raise ValueError("the answer is empty")
        return text
