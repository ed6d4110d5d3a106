"""Offering the tables that the host knows, other than the last."""

from voicehost.core.lines import AllOf, Line, Phrase, line
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.refusal import said_aloud
from voicehost.host.regulars.circle import FEWEST, Circle

TABLES_OFFERED = 4
NAMES_READ = 3


def offer_known_tables(evening: Evening, but: Circle | None = None) -> Dialog[bool]:
    """True if one of them has been seated. `but`: the one that has just been turned down."""
    known = [each for each in evening.regulars.known if each != but and len(each.people) >= FEWEST]
    entries: list[tuple[Phrase, Circle | None]] = [
        (described(circle.last_table), circle) for circle in known[:TABLES_OFFERED]
    ]
    if not entries:
        return False
    entries.append((line("new-table"), None))
    if circle := (yield from choose("known-table", line("title-known-tables"), entries)):
        with said_aloud(evening.out.refuse):
            evening.roster.seat_names(circle.last_table)
            evening.out.say(*evening.roster.introductions())
            return True
    return False


def described(names: tuple[str, ...]) -> Line:
    if len(names) <= NAMES_READ + 1:
        return line("known-table", names=AllOf(names))
    others = len(names) - NAMES_READ
    return line("known-table-large", names=AllOf(names[:NAMES_READ]), others=others)
