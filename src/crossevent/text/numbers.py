"""Numbers in Chinese, English and Vietnamese, however they are written."""

import math
import re

_CHINESE_DIGITS = dict(zip("零一二三四五六七八九〇○两", [*range(10), 0, 0, 2], strict=True))
_CHINESE_UNITS = {"十": 10, "百": 100, "千": 1000}
_CHINESE = re.compile(r"(?<!\d)[零一二三四五六七八九〇两十][零一二三四五六七八九〇○两十百千]*")
_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH_WORDS = {word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split(), start=1)}
_ENGLISH_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_ENGLISH = re.compile(rf"\b(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_ENGLISH_WORDS)})\b")
_VIETNAMESE_WORDS = {
    w: n for n, w in enumerate(["một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"], 1)
}
_VIETNAMESE_WORDS |= {"mốt": 1, "tư": 4, "lăm": 5, "bẩy": 7}
# "Năm" is also "year", so alone it is five only before a noun that is counted.
_VIETNAMESE = re.compile(
    r"\b(?:(?:(?P<tens>hai|ba|bốn|năm|sáu|bảy|tám|chín) mươi|mười)"
    r"(?: (?P<ones>một|mốt|hai|ba|bốn|tư|lăm|sáu|bảy|tám|chín))?"
    r"|(?P<alone>một|hai|ba|bốn|sáu|bảy|bẩy|tám|chín|(?<=thứ )(?:tư|năm)|(?<=tháng )tư"
    r"|(?<=tháng )năm(?= năm|\W*$)|năm(?= (?:người|ngày|tháng|tuần|năm|nạn nhân|công nhân)\b)))\b"
)
_SCALES = {
    **dict.fromkeys(("hundred", "trăm"), 1e2),
    **dict.fromkeys(("thousand", "nghìn", "ngàn", "千"), 1e3),
    "万": 1e4,
    **dict.fromkeys(("million", "triệu", "百万"), 1e6),
    "亿": 1e8,
    **dict.fromkeys(("billion", "bn", "tỷ", "tỉ"), 1e9),
}
_SCALE = "|".join(_SCALES)
_NUMBER = re.compile(
    rf"(\d{{1,15}}(?:[.,]\d{{1,15}})*)((?: ?多? ?(?:{_SCALE})(?![a-zà-ỹ米克瓦])){{0,3}})"
)
_JOINT = re.compile(r" ?(?:(?:and|linh|lẻ) )?")  # as in "2 hundred and 5"


def with_digits(text: str) -> str:
    """Lower-case text, with each number that is spelt out in digits."""

    def english(match: re.Match[str]) -> str:
        return str(sum(_ENGLISH_WORDS[word] for word in re.split("[- ]", match[0])))

    def vietnamese(match: re.Match[str]) -> str:
        if match["alone"]:
            return str(_VIETNAMESE_WORDS[match["alone"]])
        tens, ones = (
            _VIETNAMESE_WORDS.get(match["tens"], 1),
            _VIETNAMESE_WORDS.get(match["ones"], 0),
        )
        return str(10 * tens + ones)

    text = _ENGLISH.sub(english, text)
    if text.isascii():
        return text
    return _VIETNAMESE.sub(vietnamese, _CHINESE.sub(lambda match: _chinese(match[0]), text))


def _chinese(numeral: str) -> str:
    if _CHINESE_UNITS.keys().isdisjoint(numeral):  # digit by digit, as a year is
        digits = [_CHINESE_DIGITS[character] for character in numeral]
        is_rough = len(digits) == 2 and 0 < digits[0] == digits[1] - 1  # 七八 is seven or eight
        return ("~" if is_rough else "").join(map(str, digits))
    total = digit = 0
    for character in numeral:
        if character in _CHINESE_UNITS:
            total, digit = total + (digit or 1) * _CHINESE_UNITS[character], 0
        else:
            digit = _CHINESE_DIGITS[character]
    return str(total + digit)


def numbers_in(text: str) -> list[float]:
    """A stop or comma before exactly three digits groups thousands, and any other is a point."""
    text, found = with_digits(text.lower()), list[float]()
    end, room = 0, 0.0  # a smaller number straight after a scale is the rest of it
    for match in _NUMBER.finditer(text):
        digits, scale = match[1], math.prod(map(_SCALES.__getitem__, re.findall(_SCALE, match[2])))
        whole, *fraction = re.split("[.,]", re.sub(r"(?<!^0)[.,](?=\d{3}(?!\d))", "", digits))
        number = round(float(f"{whole[:18]}.{fraction[0] if fraction else 0}") * scale, 4)
        if room and _JOINT.fullmatch(text, end, match.start()) and number / scale < room:
            last = found.pop()
            number += last * scale if scale > room else last
        found.append(number)
        end, room = match.end(), scale * (scale > 1)
    return found
