"""A question's own words, without the numbering, bullets and markup that it was saved with."""

import html
import re
import unicodedata
from functools import cache

from voicehost.decks.wording import CardWording

_MARKUP = [
    (re.compile(r"<br ?/?>", re.I), " "),
    (re.compile(r"</?(?:[bipu]|em|strong|li|span|div)(?: [^<>]*)?>", re.I), ""),
    (re.compile(r"\[([^\[\]]+)\]\([^()]*\)"), r"\1"),
    (re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)(?<=\S)\1(?!\w)"), r"\2"),
    (re.compile(r"\\([!-/:-@\[-`{-~])"), r"\1"),
]
_ENTITY = re.compile(r"&#?\w{1,8};")
# Joiners stay, for emoji and some scripts are spelt with them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours, which JSON may hold as escapes
    "[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_QUOTED = re.compile(r"""(?:"([^"]*)"|“([^“”]*)”|'((?:[^']|(?<=\w)'(?=\w))*)'|‘([^‘]*)’),?""")
# UTF-8 or Mac Roman that was read as Windows-1252, and what decoders leave when they give up.
_GARBLED = re.compile("[\x80-\x9f\ud800-\udfff\ufffd]|[ÂÃ][\xa0-\xbf]|â€|ðŸ|[a-z][À-ÖØ-ÞŽŸ]")
# Padding, byte-order marks, a terminal's colours, and the fence round text copied from a chat.
_DEBRIS = re.compile(r"[\0\x1a\ufeff]+|\x1b\[[\d;]*m|^```\w*$", re.M)
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x85\u2028\u2029]")
BULLET = r"(?:[-+](?!\d)|[*•◦▪▫‣·–—>»→●○■□☐☑✓✔\uf0b7]|\[[ xX]\])"


def plain_lines(content: str) -> str:
    return _DEBRIS.sub("", _LINE_END.sub("\n", content).replace("\xa0", " "))


def tidy(text: str, wording: CardWording) -> str:
    text = unicodedata.normalize("NFC", _ENTITY.sub(lambda m: html.unescape(m[0]), text))
    text = " ".join(_INVISIBLE.sub("", text).split())
    if re.search(r"[<\[*_`\\]", text):
        for markup, plain in _MARKUP:
            text = markup.sub(plain, text)
    text = _unquoted(text)
    start = marker_length(text, wording)
    if start and (first := _first_of_two(wording).match(text)) and first.start(1) < start:
        start = first.start(1)  # the "A:" of "A: hop or B: crawl" is no numbering
    return _unquoted(text[start:]).strip()


def marker_length(text: str, wording: CardWording) -> int:
    """How much of the start of a line is bullets and numbering."""
    marker = _marker(wording).match(text)
    return marker.end() if marker else 0


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


@cache
def _first_of_two(wording: CardWording) -> re.Pattern[str]:
    first, second = (wording.option_mark(place) for place in (0, 1))
    return re.compile(rf"\W*?({first})(?!\W*{wording.stems}).+?\W{second}", re.I)


@cache
def _marker(wording: CardWording) -> re.Pattern[str]:
    """A figure is numbering only with a mark after it, for "100 ducks" is an option."""
    forms = [
        rf"{wording.counters}\.? ?#?\d+ ?[.:)\-–—]?(?= )",
        rf"(?:{wording.counters} )?(?:[(\[]?[a-z][)\]]|[a-z][.:](?= (?![a-z]\.)))",
        rf"{wording.counters} [a-z] ?[-–—=:](?= )",
        r"[(\[]?\d{1,5} ?(?:[)\]][.:]?|[.:]\)?(?![\d.])|[.:](?= ))",
        r"\d{1,5} ?[-–—] (?!\d)",
        r"#\d+[.:)]?",
        r"[ivx]{1,6}[.)](?= )",
        rf"\d[\d.]*[-–—]? ?(?={wording.stems}|{wording.asking}\b)",
    ]
    return re.compile(rf"(?:{BULLET} ?)*(?:(?:{'|'.join(forms)}) ?(?:{BULLET} )?)?", re.I)


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[quoted.lastindex or 0] if quoted else text
