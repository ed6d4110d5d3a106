"""Numbers, money, measures, times and years as words."""

import re
from collections.abc import Callable

from voicehost.language.speakable.readings import Noun, any_of, follows, precedes, readings_for

# Past this a figure is a code and not an amount, and is read digit by digit.
MAX_DIGITS = 15

_NUMBER = r"\d+(?:\.\d+)?"
# Thousands as any country parts them: 2,000,000, 2 000 000, 2'000'000, 20,00,000, 2.000.000.
_GROUPED = re.compile(
    r"(?<![\d.,])[1-9]\d{0,2}"
    r"(?:([, '’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3}|(?:\.\d{3}){2,}|\.\d{3}(?= ?€|,\d))(?!\d)"
)
_COUNTED = "\u2063"  # marks a figure that was grouped, and so is no year

Match = re.Match[str]


def in_words(number: int, language: str, kind: str = "cardinal") -> str:
    # Fifty languages load with it, and most text has no figures.
    from num2words import num2words

    return str(num2words(number, lang=language, to=kind)).replace(",", "")


class Figures:
    def __init__(self, language: str) -> None:
        self._language = language
        self._say = say = readings_for(language)
        self._near = say.neighbours
        word, sign, code = say.words, any_of(say.currencies), any_of(say.currency_codes)
        amount = rf"{_COUNTED}?(?P<figure>{_NUMBER})(?: ?(?P<scale>{any_of(say.scales)})\b)?"
        names = any_of(name for each in say.currencies.values() for name in each.whole)
        rules: list[tuple[str, str | Callable[[Match], str]]] = [
            (r"(?<![\d,])(\d+),(\d\d?)(?![\d,])", r"\1.\2"),
            (r"(?<![\w.])\.(?=\d)", "0."),
            (r"\+ ?/? ?[-−]|±", f" {word['plus_or_minus']} "),
            (r"(?<![^\s(])(?!\d0+\b)\d{3}(?:[ -]?\d){0,12}(?![\w%]|[.,]\d)", self._dialled),
            (rf"(?<=[\w$£€]) ?/ ?({any_of(say.rates)})\b", lambda m: " " + say.rates[m[1].lower()]),
            (rf"(?:#|\b{word['number_sign']}\. ?)(?=\d)", word["number"] + " "),
            (rf"(?<![^\s(])[-−](?=\d|{sign}|{_COUNTED})", word["minus"] + " "),
            (rf"(?<=\d)[-–](?=\d|{sign}|{_COUNTED})", f" {word['to']} "),
            (rf"(?P<sign>{sign}|\b(?:{code})) ?{amount}(?: (?:{names}|{code})\b)?", self._money),
            (rf"(?<!\d){amount} ?(?P<sign>{sign}|(?:{code})\b)", self._money),
            (rf"\b(\d\d?):([0-5]\d)(?!\d)(?: ?({any_of(say.halves_of_day)})\b)?", self._clock),
            (r"\b(\d)['’] ?(\d\d?)\b[\"”]?", rf"\1 {word['foot']} \2"),
            (rf"\b(\d{{1,9}})(?:{any_of(say.ordinal_endings)})\b", self._ordinal),
            (rf"['’‘]?\b(\d0|[12]\d\d0)['’]?{say.decade_ending}\b", self._decade),
            (r"(?<=\d)/(?=(?:5|10|100)\b)", f" {word['out_of']} "),
            (r"(?<=\d)/(?=\d)", f" {word['over']} "),
            (r"(?<=\d) ?x ?(?=\d)", f" {word['by']} "),
            (rf"{_COUNTED}?(?<![\w.])({_NUMBER})( ?k|[mb]| (?-i:M))\b(?![/'’])", self._abridged),
            (rf"({_COUNTED}?)({_NUMBER})(?:[ -]?({any_of(say.units)})(?![\w'’]))?", self._amount),
            (r"(?<=\w)\.(?=com\b|org\b|net\b)", f" {word['dot']} "),
            (r"(?<=\w) ?/ ?(?=\w)", f" {word['or']} "),
            (any_of(say.symbols), lambda m: f" {say.symbols[m[0]]} "),
        ]
        self._rules = [(re.compile(pattern, re.I | re.A), reading) for pattern, reading in rules]

    def read(self, text: str) -> str:
        text = _GROUPED.sub(lambda figure: _COUNTED + re.sub(r"\D", "", figure[0]), text)
        for pattern, reading in self._rules:
            text = pattern.sub(reading, text)
        return text

    def _number(self, figure: str, kind: str = "cardinal") -> str:
        whole, _, decimals = figure.partition(".")
        if len(whole) > MAX_DIGITS or (len(whole) > 1 and whole.startswith("0")):
            words = [self._number(digit) for digit in whole]
        else:
            words = [in_words(int(whole), self._language, kind)]
        if decimals := decimals.rstrip("0"):
            words += [self._say.words["point"], *map(self._number, decimals)]
        return " ".join(words)

    def _describes(self, match: Match) -> bool:
        """Whether an amount stands before its noun, and so is singular: "a fifty dollar note"."""
        near = self._near
        before_a_noun = precedes(rf"(?!(?:{near.not_nouns})\b)[a-z]+", match)
        return precedes(near.described, match) or (
            before_a_noun and follows(near.before_a_description, match)
        )

    def _counts(self, match: Match) -> bool:
        """Whether it is followed by what it counts, as in "1977 bees" and "2m angry fans"."""
        noun = rf"(?!(?:{self._near.not_nouns})\b)"
        return precedes(rf"(?:{noun}[a-z]+[ ])?{noun}(?:{self._near.plural})", match)

    def _counted(self, figure: str, unit: Noun, *, singular: bool = False) -> str:
        return f"{self._number(figure)} {unit[figure != '1' and not singular]}"

    def _dialled(self, match: Match) -> str:
        """Digit by digit in "call 999" and "a 999 call", but not in "call 999 people"."""
        near = self._near
        is_dialled = precedes(near.after_a_phone_number, match) or (
            follows(near.before_a_phone_number, match) and not self._counts(match)
        )
        digits = filter(str.isdigit, match[0])
        return " ".join(map(self._number, digits)) if is_dialled else match[0]

    def _abridged(self, match: Match) -> str:
        """K, M and B may be thousands, millions and billions, or a screen, metres and a pencil."""
        near, figure, letter = self._near, match[1], match[2].strip()
        if letter in "kK":
            is_letter = follows(near.before_k, match) or precedes(near.after_k, match)
            is_scale = not is_letter and (figure not in near.screens or self._counts(match))
        elif precedes(near.after_a_length, match) or self._describes(match):
            is_scale = False
        else:
            is_scale = letter.isupper() or self._counts(match)
        if not is_scale and letter in "mM":
            return match[0]
        scale = self._say.scales[letter.lower()] if is_scale else letter.upper()
        return f" {self._number(figure)} {scale} "

    def _amount(self, match: Match) -> str:
        grouped, figure, unit = match.groups()
        if unit:
            name = self._say.units[unit.lower()]
            return f" {self._counted(figure, name, singular=self._describes(match))} "
        is_year = not grouped and re.fullmatch(r"(?!1000)1\d{3}|2[01]\d\d", figure)
        if is_year and (follows(self._near.before_a_year, match) or not self._counts(match)):
            return f" {self._number(figure, 'year')} "
        return f" {self._number(figure)} "

    def _money(self, match: Match) -> str:
        say, figure, singular = self._say, match["figure"], self._describes(match)
        currency = say.currencies[say.currency_codes.get(match["sign"].lower(), match["sign"])]
        if match["scale"]:
            scale = say.scales[match["scale"].lower()]
            return f" {self._number(figure)} {scale} {currency.whole[not singular]} "
        whole, _, decimals = figure.partition(".")
        if len(decimals) != 2:
            return f" {self._counted(figure, currency.whole, singular=singular)} "
        amounts = [(whole.lstrip("0"), currency.whole), (decimals.lstrip("0"), currency.part)]
        said = [self._counted(each, unit, singular=singular) for each, unit in amounts if each]
        return f" {' '.join(said) or self._counted('0', currency.whole)} "

    def _clock(self, match: Match) -> str:
        hour, minutes, half = str(int(match[1])), match[2], match[3]
        if minutes == "00":
            minutes = "" if half else self._say.words["oclock"]
        elif minutes.startswith("0"):
            minutes = f"{self._say.words['oh']} {minutes[1]}"
        half = self._say.units[half.lower().replace(".", "")][0] if half else ""
        return f"{self._number(hour)} {minutes} {half}"

    def _ordinal(self, match: Match) -> str:
        return self._number(match[1], "ordinal")

    def _decade(self, match: Match) -> str:
        year = self._number(match[1], "year")
        ending = max(filter(year.endswith, self._say.plurals), key=len)
        return year.removesuffix(ending) + self._say.plurals[ending]
