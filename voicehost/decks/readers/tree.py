"""Finding the questions in a document's tree: in lists, in pairs, in objects or as their keys."""

from msgspec import structs

from voicehost.decks import limits
from voicehost.decks.deck import QUESTIONS_A_CARD, Place, quoted
from voicehost.decks.deckfile import FORMAT, newer_format
from voicehost.decks.entries import Entry, Findings, Section
from voicehost.decks.readers import strangers
from voicehost.decks.readers.documents import Fields, Items, Node, Text
from voicehost.decks.readers.records import QUESTION_ROLES, Record, add_record, first, section_of
from voicehost.decks.readers.table import Row, read_table
from voicehost.decks.wording import gist

# A longer list inside a list is a list of questions, and not a row of a table.
WIDEST_ROW = 9
# Only in our own format: in a chat's export, "reactions" are something else.
_REMARKS = ("reactions", "follow_ups")


def read_tree(root: Node, found: Findings) -> None:
    if isinstance(root, Fields):
        stated = {key.text: node.text for key, node in root.fields if isinstance(node, Text)}
        version = stated.get("format", "")
        if version.isdecimal() and version != str(FORMAT):
            raise newer_format(version)
        found.ours, found.game = version.isdecimal(), stated.get("game", "")
        found.checked_labels = gist(stated.get("checked_labels", "")) == "true"
    _Walker(found).walk(root, Section())


def _texts(node: Node) -> list[str] | None:
    """Of a list that holds nothing else."""
    if isinstance(node, Items) and all(isinstance(item, Text) for item in node.items):
        return [item.text for item in node.items if isinstance(item, Text)]
    return None


def _children(node: Node) -> list[Node]:
    if isinstance(node, Fields):
        return [value for _, value in node.fields]
    return node.items if isinstance(node, Items) else []


class _Walker:
    def __init__(self, found: Findings) -> None:
        self._found = found
        self._role = found.wording.role
        self._in_cards = False

    def walk(self, node: Node, section: Section) -> None:
        match node:
            case Text() if "\n" in node.text.strip() and node.text.count("?") > 1:
                for offset, line in enumerate(node.text.splitlines(), 1):
                    self.walk(Text(node.line + offset, line), section)
            case Text() if node.text.strip():
                self._found.add(Entry(Place(node.line), (node.text,), section=section))
            case Items():
                self._list(node, section)
            case Fields():
                self._object(node, section)

    def _is_pair(self, texts: list[str] | None) -> bool:
        if not texts or len(texts) != 2:
            return False
        stem, whole = self._found.splitter.stem, list(filter(self._found.is_whole, texts))
        return len(whole) < 2 and not any(stem.search(text) or "?" in text for text in whole)

    def _list(self, node: Items, section: Section) -> None:
        found, items = self._found, node.items
        if len(items) > 2 * limits.MAX_QUESTIONS:
            raise limits.too_many_questions()
        rows = [Row(Place(item.line), texts) for item in items if (texts := _texts(item))]
        if rows and len(rows) == len(items) and max(len(row.cells) for row in rows) <= WIDEST_ROW:
            read_table(rows, found, section)
        elif not self._as_strangers(items, section):
            for item in items:
                before = len(found.entries), len(found.problems)
                self._value(item, section)
                if isinstance(item, Fields) and before == (len(found.entries), len(found.problems)):
                    found.fault(Place(item.line), "left out an entry with no question; fill it in")

    def _value(self, node: Node, section: Section) -> None:
        if (texts := _texts(node)) and self._is_pair(texts):
            self._found.add(Entry(Place(node.line), tuple(texts), "pair", section))
        else:
            self.walk(node, section)

    def _as_strangers(self, objects: list[Node], section: Section) -> bool:
        if rows := strangers.as_table(objects, self._found):
            read_table(rows, self._found, section, headed=True, keyed=True)
        return bool(rows)

    def _object(self, node: Fields, section: Section) -> None:
        fields: Record = {}
        rest: list[tuple[Text, Node]] = []
        for key, value in node.fields:
            role = self._role(key.text) if not key.text.isdecimal() else None
            if self._found.ours and key.text in _REMARKS and (texts := _texts(value)) is not None:
                fields[key.text] = texts  # with its blanks, which keep the others in their places
            elif role and (texts := self._field(role, value)) is not None:
                fields.setdefault(role, []).extend(text for text in texts if text.strip())
            else:
                rest.append((key, value))
        if add_record(Place(node.line), fields, self._found, section):
            self._beside_a_question(rest, section)
            if "follow_ups" in fields:
                self._found.fault(Place(node.line), "only a card of three questions has follow_ups")
            return
        section = section_of(fields, self._found, section)
        if not (self._card(node, fields, rest, section) or self._columns(rest, section)):
            self._members(rest, section)

    def _field(self, role: str, value: Node) -> list[str] | None:
        """The texts under a known key; None if there is more to it than a field."""
        if isinstance(value, Text):
            return None if role == "text" and "\n" in value.text.strip() else [value.text]
        if role in ("first", "second", "third") and isinstance(value, Fields):
            return [
                each.text
                for key, each in value.fields
                if self._role(key.text) == "text" and isinstance(each, Text)
            ] or None
        if role == "options":
            texts = [self._field("first", part) for part in _children(value)]
            return [each[0] for each in texts if each] if all(texts) else None
        return _texts(value) if role in ("labels", "other", "category") else None

    def _beside_a_question(self, rest: list[tuple[Text, Node]], section: Section) -> None:
        for key, value in rest:
            if self._role(key.text) == "text" or self._holds_questions(value):
                self.walk(value, section)
            else:
                self._found.unknown(Place(key.line), f"passed over the key {quoted(key.text)}")

    def _holds_questions(self, node: Node) -> bool:
        if isinstance(node, Text):
            return self._found.is_whole(node.text)
        if isinstance(node, Fields) and QUESTION_ROLES & {
            self._role(k.text) for k, _ in node.fields
        }:
            return True
        return any(map(self._holds_questions, _children(node)))

    def _card(
        self, node: Fields, fields: Record, rest: list[tuple[Text, Node]], section: Section
    ) -> bool:
        """A card of questions in our own format."""
        questions = [_texts(value) for key, value in rest if key.text == "questions"]
        if not (self._in_cards and questions and questions[0]):
            return False
        texts, place = questions[0], Place(node.line)
        if len(texts) > QUESTIONS_A_CARD:
            message = f"a card holds {QUESTIONS_A_CARD} questions, so these were dealt onto several"
            self._found.unknown(place, message)
        if "reactions" in fields:
            self._found.fault(place, "only a dilemma has reactions; a card has follow_ups")
        card_id, remarks = first(fields, "id"), tuple(fields.get("follow_ups", ()))
        self._found.add(Entry(place, tuple(texts), "card", section, card_id, remarks=remarks))
        self._beside_a_question([pair for pair in rest if pair[0].text != "questions"], section)
        return True

    def _columns(self, rest: list[tuple[Text, Node]], section: Section) -> bool:
        """An object of parallel lists, as a data frame is saved."""
        if not {"first", "second"} <= {self._role(key.text) for key, _ in rest}:
            return False
        columns = [[c for c in _children(value) if isinstance(c, Text)] for _, value in rest]
        if len(set(map(len, columns))) != 1 or not columns[0]:
            return False
        rows = [Row(Place(rest[0][0].line), [key.text for key, _ in rest])]
        rows += [
            Row(Place(row[0].line), [cell.text for cell in row])
            for row in zip(*columns, strict=True)
        ]
        read_table(rows, self._found, section, headed=True)
        return True

    def _members(self, members: list[tuple[Text, Node]], section: Section) -> None:
        if len(members) > 2 * limits.MAX_QUESTIONS:
            raise limits.too_many_questions()
        found, keys = self._found, [key.text for key, _ in members]
        texts = [value.text for _, value in members if isinstance(value, Text)]
        # A record may stand alone, and records may stand under their ids.
        if len(texts) > 1 and not any(map(found.is_whole, texts)):
            if self._as_strangers([Fields(members[0][0].line, members)], section):
                return
        elif len(keys) > 1 and not any(map(found.is_whole, keys)):
            are_ids = all(found.under(key, section) == section for key in keys)
            if are_ids and self._as_strangers([value for _, value in members], section):
                return
        flat = len(texts) == len(members) and strangers.are_phrases(keys, found)
        all_pairs = all(self._is_pair(_texts(value)) for _, value in members)
        for key, value in members:
            if isinstance(value, Text):
                self._member(key, value, section, flat)
            elif strangers.is_question(key.text, self._found) and not self._holds_questions(value):
                self.walk(key, self._described(value, section))
            else:
                outer, self._in_cards = self._in_cards, key.text == "cards"
                # Beside other kinds of field, two texts are a pair only if they read as options.
                may_pair = all_pairs or all(
                    map(found.splitter.reads_as_option, _texts(value) or [])
                )
                is_list = self._role(key.text) == "text" or not may_pair
                (self.walk if is_list else self._value)(value, self._found.under(key.text, section))
                self._in_cards = outer

    def _member(self, key: Text, value: Text, section: Section, flat: bool) -> None:
        found, place = self._found, Place(key.line)
        opens = found.splitter.stem.match(key.text) or found.splitter.is_open_question(key.text)
        unfinished = opens and not key.text.endswith("?") and value.text.endswith("?")
        if unfinished and found.splitter.is_whole(f"{key.text}: {value.text}"):
            # YAML takes any colon for the end of a key.
            self.walk(Text(key.line, f"{key.text}: {value.text}"), section)
        elif self._role(key.text) == "text" or key.text.isdecimal():
            self.walk(value, section)
        elif self._is_pair([key.text, value.text]) and flat and self._is_second(key, value):
            found.add(Entry(place, (key.text, value.text), "pair", section))
        elif strangers.is_question(key.text, self._found):
            self.walk(key, self._described(value, section))
        elif self._found.is_whole(value.text):
            self.walk(value, found.under(key.text, section))
        elif flat:
            self.walk(key, self._described(value, section))
        else:
            found.unknown(place, f"passed over the key {quoted(key.text)}")

    def _is_second(self, key: Text, value: Text) -> bool:
        """Whether a value is its key's other option, and neither a remark on it nor named by it."""
        wording, words = self._found.wording, gist(value.text)
        if words in wording.categories or words in wording.ratings or words in wording.answers:
            return gist(key.text) in wording.answers
        return not (words.isdecimal() or not words or self._found.is_whole(value.text))

    def _described(self, value: Node, section: Section) -> Section:
        """What stands under a question that is a key may give its category and rating."""
        if isinstance(value, Text):
            return self._found.under(value.text, section)
        for key, each in value.fields if isinstance(value, Fields) else []:
            if (role := self._role(key.text)) in ("category", "rating") and isinstance(each, Text):
                section = structs.replace(section, **{role: each.text})
        return section
