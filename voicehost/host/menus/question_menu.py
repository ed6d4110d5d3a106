"""Adding and keeping the table's own questions aloud, and choosing a deck."""

from collections.abc import Callable, Sequence

from voicehost.core.ask import Ask
from voicehost.core.lines import Line, line
from voicehost.decks.own import Change, OwnDeck
from voicehost.errors import HostError
from voicehost.host.actions import stocking
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, Take, choose, confirm
from voicehost.host.refusal import RefusedError, said_aloud
from voicehost.host.typed_options import bare_options


def add_question(evening: Evening, *texts: str) -> Dialog[bool]:
    """Two options, one whole question, or nothing yet. It is read back before it is kept."""
    with said_aloud(evening.out.refuse):
        if given := [text for text in texts if text] or (yield from _dictated()):
            found = _attempt(evening, given, OwnDeck.read_one)
            question = " ".join(each.text for each in found.added)
            if (yield from confirm(line("sure-add", question=question))):
                _store(evening, given)
                return True
        evening.out.say(line("not-added"))
    return False


def keep_question(evening: Evening) -> Dialog[bool]:
    """The last invented one. A recording is never stored, so that has to be said again."""
    if evening.last_invented == ():
        evening.out.say(line("say-it-once-more"))
        return (yield from add_question(evening))
    with said_aloud(evening.out.refuse):
        keep_written(evening)
        return True
    return False


def keep_written(evening: Evening) -> None:
    """Raises RefusedError."""
    if not evening.last_invented:
        raise RefusedError(line("nothing-to-keep"))
    _store(evening, evening.last_invented)


def say_how_to_add(evening: Evening) -> None:
    evening.out.say(line("how-to-add", phones=int(bool(evening.setup.address()))))


def choose_deck(evening: Evening) -> Dialog[bool]:
    entries = [(label, name) for name, label in stocking.decks(evening).items()]
    deck = yield from choose("deck", line("title-deck"), entries)
    if deck is not None:
        with said_aloud(evening.out.refuse):
            stocking.play(evening, deck)
            return True
    return False


def _dictated() -> Dialog[Sequence[str]]:
    take = yield Ask(kind="new-question", prompt=(line("ask-new-question"),), dictated=True)
    if not isinstance(take, Take):
        return ()
    if take.audio and not take.text:
        raise RefusedError(line("not-written-down"))
    return [take.text] if take.text else ()


def _store(evening: Evening, texts: Sequence[str]) -> None:
    stocking.restock(evening, _attempt(evening, texts, OwnDeck.add_one))


def _attempt(
    evening: Evening, texts: Sequence[str], action: Callable[[OwnDeck, tuple[str, ...]], Change]
) -> Change:
    if (deck := evening.own_deck) is None:
        raise RefusedError(line("no-own-deck"))
    if len(texts) == 2:
        texts = bare_options(texts[0], texts[1], evening.setup.language)
    try:
        change = action(deck, tuple(texts))
    except HostError as error:
        raise RefusedError(line("questions-refused", detail=str(error))) from error
    if not (change.added or change.known):
        raise RefusedError(_why_not(change))
    return change


def _why_not(change: Change) -> Line:
    faults = [problem.message for problem in change.problems if problem.kind == "fault"]
    return line("question-unusable", reason=faults[0]) if faults else line("not-a-question")
