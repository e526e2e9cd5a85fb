"""Sentence boundaries. One set of rules serves every language, so none need be named."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import regex

from crossevent.core.document import Document, Extent
from crossevent.text.layout import unwrap
from crossevent.text.vietnamese import distinctive_letters, is_syllable

CONTEXT = 40  # characters to either side of a stop
LONGEST_WRAPPED = 10_000  # characters; a longer run of lines without a stop is a list

# These stand before a name or a number, and so end no sentence.
_TITLES = (
    "Adm Amb Atty Brig Capt Cdr Cmdr Col Cpl Det Dr Drs Fr Ft Gen Gov Hon Insp Lt Maj Messrs Mme "
    "Mr Mrs Ms Mt Pfc Pres Prof Pvt Rep Reps Rev Rt Sen Sens Sgt Spc St Supt v vs cf e.g i.e "
    "BS BSCK CKI CKII GS KS KTS LS PGS Th ThS Ths TP Tp tp TS Ts TT TX"
)
# These may end one, if the next word plainly opens another.
_ABBREVIATIONS = (
    "Ala Apr Ariz Assn Aug Ave Blvd Bros Calif Co Colo Conn Corp Dec Dept Feb Fig Fla Ga Inc Jan "
    "Jr Jul Jun Ltd Mar Md Mich Minn No Nos Nov Oct Okla Pa Ph.D Rd Rs Sep Sept Sr Tenn Univ Va "
    "Vol Wis approx est ft lb lbs oz pp"
)
_OPENERS = (
    "A According After All Also Although An And Another As At Before Both But By Despite During "
    "Earlier For From He Her His How However I If In It Its Last Later Many Meanwhile More Most No "
    "Now On Once One Other Our She Since So Some Such That The Their Then There These They This "
    "Those Though Three To Two Under We What When While With Yet You"
)
TITLES, ABBREVIATIONS, OPENERS = (set(w.split()) for w in (_TITLES, _ABBREVIATIONS, _OPENERS))
_FOLDED = {word.lower(): word for word in sorted(TITLES | ABBREVIATIONS)}

_SURNAMES = ("Nguyễn", "Trần", "Lê", "Phạm", "Huỳnh", "Phan", "Vũ", "Võ", "Đặng", "Bùi", "Đỗ")
_PEOPLE = ("anh", "bà", "bé", "cháu", "chị", "cô", "em", "ông")

_LINE_END = regex.compile(r"[\r\n\u2028\u2029]")
_TRIMMED = regex.compile(r"\S(?:.*\S)?", regex.DOTALL)
_STOP = regex.compile(r"[。｡！？!?.…]+(?: \.(?=\s))*")
_MARK = regex.compile(rf'[\r\n\u2028\u2029"]|{_STOP.pattern}')
_CLOSERS = regex.compile(r"(?:[”’」』）)\]»]| [”」』）)\]](?!\p{Latin})|'+(?!\w)| ''|\[\d+\]|\*+)*")
_BEFORE = regex.compile(r"(?r)(?:(\p{L}+)[ _])?([\p{L}\d.--\p{Han}]*) ?$", regex.V1)
_AFTER = regex.compile(r"""(\s*)(?:(?:["“”‘'(\[]|[-–—] ) ?)*(\p{L}+|\S|)""")
_ACRONYM = regex.compile(r"(?:\p{L}\.)+\p{L}")
_HAN = regex.compile(r"\p{Han}")
_CONTINUES = regex.compile(r"\s*[，、,;；》]|\.|的(?!确|士|哥)")
_SPEAKER = regex.compile(r"""[^。！？“”"：:，,\n]{1,24}(?:说|道|表示|称) ?。""")
_DOMAIN = regex.compile(r"(?:Com|Net|Org|Js|Vn|Cn)\b")
_ACRONYM_OPENS = regex.compile(r"(?!NET|COM|ORG|PDF)\p{Lu}{2,5} \p{Ll}")
_LAST_PERIOD = regex.compile(r"\p{Han}\.(?!\S)")
_AFTER_CLOCK_TIME = regex.compile(r"\p{Lu}+|\p{L}+day|Eastern|Central|Pacific")
_LIST_NUMBER = regex.compile(r"(?r)(?:^|[\r\n\u2028\u2029。：；]|[.:?] )\s*(?:\d{1,2}|[IVX]{1,4})$")


def sentence_ends(text: str) -> Iterator[int]:
    """The offsets where sentences end. Every line end counts, so unwrap the text first."""
    is_quoting, done = False, 0
    style = _Style("。" not in text and bool(_LAST_PERIOD.search(text)), not text.islower())
    for mark in _MARK.finditer(text):
        start, end = mark.span()
        if start < done:
            continue
        if mark[0] == '"':
            is_quoting = not is_quoting
        elif not _STOP.match(mark[0]):
            is_quoting = False
            yield end
        else:
            before, done = text[max(0, start - CONTEXT) : start], _CLOSERS.match(text, end).end()
            if size := _closing_quote(before, text[done : done + 3], is_quoting):
                is_quoting, done = False, _CLOSERS.match(text, done + size).end()
            if _Stop(before, mark[0], done > end, text[done : done + CONTEXT]).ends(style):
                yield done


def _closing_quote(before: str, after: str, is_quoting: bool) -> int:
    """The length of a straight quote that closes this sentence, or 0 if it opens the next."""
    after = after.ljust(3)
    if after[0] == '"':
        return is_quoting or after[1].isspace()
    is_tokenised = before.endswith(" ") and after[2] == " "
    return 2 * (after[:2] == ' "' and after[2].isspace() and (is_quoting or not is_tokenised))


class _Style(NamedTuple):
    """How the whole text is written."""

    uses_periods: bool  # in place of Chinese stops
    has_capitals: bool


class _Stop:
    """One stop and the text around it. `is_closed` says that a quote or a bracket follows it."""

    def __init__(self, before: str, sign: str, is_closed: bool, after: str) -> None:
        self.before, self.sign, self.is_closed, self.after = before, sign, is_closed, after
        self.space, self.following = _AFTER.match(after).groups()
        self.is_lower = self.following[:1].islower() and not self.following[1:2].isupper()  # iPad

    def ends(self, style: _Style) -> bool:
        is_after_han, is_before_han = map(_HAN.match, (self.before[-1:], self.following))
        is_chinese = bool(is_after_han or is_before_han)
        if _CONTINUES.match(self.after) or (self.is_closed and _SPEAKER.match(self.after)):
            return False
        if set(self.sign) & set("。｡"):
            return True
        if set(self.sign) & set("！？!?"):
            return is_chinese or not self.is_lower or not (style.has_capitals or self.is_closed)
        if self.sign != ".":  # an ellipsis
            return self.is_closed if is_chinese else bool(self.space) and self.following.istitle()
        if _LIST_NUMBER.search(self.before):
            return False
        if is_after_han:  # a period also joins the parts of a foreign name: 约翰.史密斯
            is_clause = is_before_han and len(self.before) > 4 and style.uses_periods
            return bool(self.space or is_clause)
        is_separated = self.space or (self.is_closed and is_chinese) or self._lacks_its_space()
        return bool(is_separated) and self._is_full_stop(style)

    def _lacks_its_space(self) -> bool:
        is_word = self.following.istitle() and (len(self.following) > 1 or self.after[1:2] == " ")
        is_word |= self.before[-3:].islower() and bool(_ACRONYM_OPENS.match(self.after))
        return is_word and not _DOMAIN.match(self.following) and bool(self.before[-1:].strip())

    def _is_full_stop(self, style: _Style) -> bool:
        """Whether a period between two words ends a sentence, and not an abbreviation."""
        earlier, word = _BEFORE.search(self.before).groups("")
        following = self.following
        if not _ACRONYM.fullmatch(word) and word not in ABBREVIATIONS:
            word = word.rpartition(".")[2]
        if len(word) > 1 and ((word + following).isupper() or (word + following).islower()):
            word = _FOLDED.get(word.lower(), word)
        is_initial = len(word) == 1 and word.isupper()
        if self.is_closed:
            return not self.is_lower
        if word in TITLES:  # Main St. and Austin, TX. may end one
            is_place = word in ("St", "Dr", "Ft") or word.isupper()
            return is_place and following in OPENERS and len(following) > 2
        is_apart = self.before.endswith(" ")  # as in tokenised text
        if is_apart and (word + following).isdecimal() and len(word) < 4:  # 6 . 1
            return False
        if is_apart and self.before.lower().endswith((" a . m ", " p . m ")):
            word = "a.m"
        if word.lower() in ("a.m", "p.m", "etc", "v.v"):
            return following[:1].isupper() and not _AFTER_CLOCK_TIME.fullmatch(following)
        is_vietnamese = (
            following[1:].islower()
            and following.istitle()
            and is_syllable(following)
            and distinctive_letters(self.before + self.after) > 1
        )
        if is_initial and is_vietnamese:
            # It ends a name, as in Trần Văn B, unless it is a middle name's or a district's.
            is_name = word not in "QPHX" or earlier.istitle() or earlier in _PEOPLE
            return is_name and earlier not in _SURNAMES
        if is_initial or word in ABBREVIATIONS or _ACRONYM.fullmatch(word):
            is_letter = len(following) == 1 and (is_initial or "." in self.after[:4])
            return is_vietnamese or (following in OPENERS and not is_letter)
        is_word = word.islower() and len(word) > 2 and not is_apart
        return not self.is_lower or not style.has_capitals or is_word


def sentences(document: Document) -> list[Extent]:
    """Cut the text at the corpus's own boundaries or, without them, at stops and paragraph ends."""
    if document.sentences:
        return _pieces(document.text, set(chain(*document.sentences)))
    plain = unwrap(document.text)
    cuts = {plain.offsets[end] for end in sentence_ends(plain.text)}
    for start, end in pairwise(sorted(cuts | {0, len(document.text)})):
        if end - start > LONGEST_WRAPPED:
            cuts.update(match.end() for match in _LINE_END.finditer(document.text, start, end))
    return _pieces(document.text, cuts)


def paragraphs(text: str) -> list[Extent]:
    plain = unwrap(text)
    return _pieces(text, {plain.offsets[end.end()] for end in _LINE_END.finditer(plain.text)})


def _pieces(text: str, cuts: set[int]) -> list[Extent]:
    matches = (_TRIMMED.search(text, *piece) for piece in pairwise(sorted(cuts | {0, len(text)})))
    return [match.span() for match in matches if match]
