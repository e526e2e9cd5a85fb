"""Chinese punctuation, which the normalised view narrows."""

import regex

_WIDE = dict(zip(",.;:?!()", "，。；：？！（）", strict=True))
_BESIDE_CHINESE = regex.compile(
    r"(?<=[\p{Han}”》）)])(?:[,;:?!()]|\.(?!\.))|[,;:?!()](?=[\p{Han}“《])"
    r"|(?<!\.)[.?!]$(?<=\p{Han}.*)"
)


def widen(text: str) -> str:
    """Write the marks beside Chinese characters at full width. No offset moves."""
    return str(_BESIDE_CHINESE.sub(lambda mark: _WIDE[mark[0]], text))
