"""Telling dilemmas from the titles and remarks around them."""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from msgspec import structs

from voicehost.decks.deck import UnusableError, quoted
from voicehost.decks.deeds import Deed, as_deed
from voicehost.decks.entries import Entry, Findings
from voicehost.decks.limits import MAX_CHARACTERS, RefusedError
from voicehost.decks.splitting import NoChoiceError
from voicehost.decks.tidying import is_garbled, tidy
from voicehost.decks.wording import gist
from voicehost.language.speakable.capitals import without_shouting
from voicehost.language.word_list import Kind, label_words

# Anything longer in capitals is shouting, which a voice would spell out.
LONGEST_ACRONYM = 4
PROSE_WORDS = 5  # "Cats or dogs." is a dilemma, in spite of its full stop
FEWEST_OTHERS = 2  # one line that offers no choice may be a title

_TAG = re.compile(r"^[\[(]?([\w &+]{1,30})(?:[\])]:?|:| [-–—]) |[\[(]([\w &+]{1,30})[\])]$")
_TOPIC = re.compile(r"((?:[^\s:?]+ ){0,4}[^\s:?]+)( ?:| [-–—]+|\?) (\S.*)")


class Question(NamedTuple):
    entry: Entry
    texts: tuple[str, ...]  # a dilemma's two options, or one open question
    remarks: tuple[str, ...]  # one for each of those, which may be ""


def dilemmas(entries: list[Entry], found: Findings) -> Iterator[Question]:
    splitter = found.splitter
    stemmed = _most(entries, splitter.stem.search)
    stopped = _most(entries, lambda text: text.endswith((".", "!")))
    at_top, by_chance = True, _ors_are_by_chance(entries, found)
    among_deeds = _lists_deeds(entries, found)
    for entry in chain.from_iterable(_sentences(each, found) for each in entries):
        text, is_pair = " / ".join(entry.texts), entry.shape == "pair"
        asks = is_pair or "?" in text or bool(splitter.stem.match(text))
        try:
            options = splitter.pair(*entry.texts) if is_pair else splitter.split(text)
        except NoChoiceError as error:
            if not asks or splitter.is_stem(text) or (at_top and _names_a_list(text, found)):
                found.passed_over(entry.place, text)
            else:
                found.left_out(entry.place, text, str(error))
        except UnusableError as error:
            found.left_out(entry.place, text, str(error))
        else:
            # "This or That" heads a list, and so does "Sink or Swim" above lines with stems.
            plainly_options = all(map(splitter.reads_as_option, options))
            unlike = stemmed and not splitter.stem.search(text)
            named = all(map(found.wording.role, options))
            is_title = at_top and (named or (unlike and not plainly_options))
            stands_out = unlike or not (stopped or plainly_options or text.count(" ") < PROSE_WORDS)
            is_prose = _is_prose(text, found, stands_out=stands_out)
            if (not asks and (is_title or is_prose or by_chance)) or _is_a_heading(text, found):
                found.passed_over(entry.place, text)
            elif _is_a_deed(options[0], found, among_deeds=among_deeds):
                found.left_out(entry.place, text, f"it tells of a deed; {_how_to_mend(found)}")
            else:
                at_top = False
                options = options if is_pair else _sharing_a_topic(options, text, found)
                yield Question(entry, _in_running_case(options, found), remarks_of(entry, 2, found))


def remarks_of(entry: Entry, wanted: int, found: Findings) -> tuple[str, ...]:
    remarks = tuple(tidy(text, found.wording) if gist(text) else "" for text in entry.remarks)
    if not remarks:
        return ("",) * wanted
    if len(remarks) != wanted:
        reason = f'there must be {wanted}, in order, with "" for none'
    elif max(map(len, remarks)) > MAX_CHARACTERS or any(map(is_garbled, remarks)):
        reason = f"one is garbled or over {MAX_CHARACTERS:,} characters; retype it"
    else:
        return remarks
    name = "follow_ups" if entry.shape == "card" else "reactions"
    found.fault(entry.place, f"left out the {name}: {reason}")
    return ("",) * wanted


def _ors_are_by_chance(entries: list[Entry], found: Findings) -> bool:
    """Among lines with no stem, an "or" makes a dilemma only if it is the rule there.

    Raises RefusedError if that leaves the file with none.
    """
    splitter = found.splitter
    texts = [text for each in entries if each.shape != "pair" for text in each.texts]
    bare = [text for text in texts if not splitter.stem.search(text)]
    others = [text for text in bare if not splitter.offers_a_choice(text)]
    choices = len(bare) - len(others)
    # Headings, and the other game's questions, are to be expected among dilemmas.
    strange = sum(not (text.endswith(":") or splitter.is_open_question(text)) for text in others)
    if not choices or strange < max(choices, FEWEST_OTHERS):
        return False
    if len(bare) == len(texts) and all(each.shape != "pair" for each in entries):
        raise RefusedError(
            f"it does not seem to be a list of dilemmas, as only {choices:,} of its "
            f'{len(bare):,} lines offer a choice; start each dilemma with "{found.wording.stem}"'
        )
    return True


def _lists_deeds(entries: list[Entry], found: Findings) -> bool:
    """Whether most lines open as deeds do, and one can be nothing else.

    Raises RefusedError if they all do.
    """
    deeds = [] if found.ours else [as_deed(each.texts[0], found.wording) for each in entries]
    if Deed.SURELY not in deeds:
        return False
    if Deed.NO not in deeds:
        example = quoted(entries[deeds.index(Deed.SURELY)].texts[0])
        raise RefusedError(
            f"it does not seem to be a list of dilemmas, but of deeds such as {example}; "
            f"{_how_to_mend(found)}"
        )
    return 2 * deeds.count(Deed.NO) <= len(deeds)


def _is_a_deed(first: str, found: Findings, *, among_deeds: bool) -> bool:
    """A deck in our own format says what its options are, and may have been stored."""
    deed = Deed.NO if found.ours else as_deed(first, found.wording)
    return deed is Deed.SURELY or (among_deeds and deed is Deed.MAYBE)


def _how_to_mend(found: Findings) -> str:
    return f'an option must read on from "{found.wording.stem}", so cannot open in the past tense'


def _sharing_a_topic(options: tuple[str, str], text: str, found: Findings) -> tuple[str, str]:
    """As "Rice: boiled or fried" is about rice either way."""
    first, second = options
    topical = _TOPIC.fullmatch(first)
    if not topical or _TOPIC.fullmatch(second):
        return options
    topic, mark, first = topical.groups()
    if found.splitter.stem.search(text) and not (mark == ":" and first[0].islower()):
        return options  # "watch Alien: Covenant or Jaws"
    kinds = label_words(found.wording.language).kinds
    if " " not in topic and all(Kind.ADJECTIVE in kinds(each.lower()) for each in (first, second)):
        return f"{first} {topic}".lower(), f"{second} {topic}".lower()
    return f"{topic}: {first}", f"{topic}: {second}"


def _most(entries: list[Entry], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(entry.texts[0])) for entry in entries) >= len(entries)


def _sentences(entry: Entry, found: Findings) -> Iterator[Entry]:
    """Without the tags and remarks that share their line."""
    if entry.shape == "pair":
        yield entry
        return
    splitter = found.splitter
    for text in entry.texts:
        section = entry.section
        for tag in _TAG.finditer(text):
            tagged = found.under(tag[1] or tag[2], section)
            if tagged != section or gist(tag[0]) == gist(section.category):
                section, text = tagged, text.replace(tag[0], "", 1).strip()
        opening, *parts = re.split(r"(?<=\?) ", text)
        sentences = [opening]
        for part in parts:
            if not splitter.is_whole(sentences[-1]) or _continues(part, found):
                sentences[-1] = f"{sentences[-1]} {part}"
            elif splitter.stem.search(part):
                sentences.append(part)
            elif gist(part):
                found.note(entry.place, f"took the question without {quoted(part)}")
        for sentence in sentences:
            yield structs.replace(entry, texts=(sentence,), section=section)


def _continues(part: str, found: Findings) -> bool:
    if gist(part).startswith(f"{found.wording.joiner} ") or part.startswith("|"):
        return True
    return part[:1].islower() and not found.splitter.stem.match(part) and part.endswith("?")


def _is_prose(text: str, found: Findings, *, stands_out: bool) -> bool:
    """For a line with an "or", but with neither a stem nor a question mark."""
    wording, words = found.wording, gist(text)
    if wording.about_the_list.search(words) or text.endswith(":"):
        return True
    return text.endswith((".", "!")) and (stands_out or bool(wording.about_the_game.search(words)))


def _is_a_heading(text: str, found: Findings) -> bool:
    """As "Would You Rather Questions for Kids or Adults" is."""
    stem = found.splitter.stem.search(text)
    rest = gist(text[stem.end() :]) if stem and "?" not in text[stem.end() + 2 :] else ""
    return bool(found.wording.listing.match(rest))


def _names_a_list(text: str, found: Findings) -> bool:
    """As "Would you rather questions for the car" does."""
    return not found.splitter.stem.match(text) or len(found.wording.filler.findall(gist(text))) > 1


def _in_running_case(options: tuple[str, str], found: Findings) -> tuple[str, ...]:
    if all(option.isupper() for option in options) and max(map(len, options)) > LONGEST_ACRONYM:
        return tuple(unshouted(option, found) for option in options)
    listed = label_words(found.wording.language)

    def uncapitalised(option: str) -> str:
        opening, _, rest = option.partition(" ")
        is_verb = Kind.VERB in listed.kinds(opening.lower()) and rest[:1].islower()
        if opening.istitle() and (is_verb or opening.lower() in found.wording.openers):
            return option[0].lower() + option[1:]
        return option

    return tuple(map(uncapitalised, options))


def unshouted(text: str, found: Findings) -> str:
    """Of text that is all in capitals, where a letter by itself is most likely a word."""
    text = without_shouting(text, found.wording.language)
    lone = found.wording.letters[0]
    return re.sub(rf"\b{lone.upper()}\b", lone, text)
