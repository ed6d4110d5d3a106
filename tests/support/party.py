"""A table of players round the real host, with a clock and a store that the test controls."""

from functools import cache

from voicehost.core.cards import CATEGORIES, Dilemma, QuestionCard
from voicehost.decks.own import OwnDeck
from voicehost.games import GAMES
from voicehost.host.archive import Archive
from voicehost.host.controls import requests
from voicehost.host.host import Host
from voicehost.host.inputs import Hearing, Press, Quiet, Said, Tick
from voicehost.host.output.cues import Chime, Publish, Say
from voicehost.host.setup import Plan, Setup
from voicehost.understanding.interpreter import Interpreter

WYR, FLY_HIGH = "would-you-rather", "fly-high"


def small_box(per_pile=6):
    """Every dilemma is glitter or gravy; the last card of each pile is for adults."""
    cards = []
    for n in range(per_pile):
        rating = "adult" if n == per_pile - 1 else "family"
        for category in CATEGORIES:
            options = f"sneeze glitter in {rating} {category} land {n}", "sweat gravy"
            cards.append(
                Dilemma(f"t/{category}{n}", options, ("glitter", "gravy"), category, rating)
            )
        questions = tuple(f"What is {rating} thing {n}{letter}?" for letter in "abc")
        cards.append(QuestionCard(f"t/card{n}", questions, rating))
    return cards


@cache
def interpreter():
    return Interpreter("en", "okay narrator")


class MemoryStore:
    def __init__(self):
        self.records, self.full = {}, False

    def write(self, changes):
        if self.full:
            raise OSError("No space left on device")
        self.records = {k: v for k, v in {**self.records, **changes}.items() if v is not None}

    def scrub(self):
        pass

    def set_aside(self):
        return []


class TapeRecorder:
    """Stands in for the microphone: a recording holds whatever the test put in `room`."""

    can_record, can_spell = True, False

    def __init__(self):
        self.room, self.running = b"", False

    def start_recording(self, max_seconds):
        self.running, self.limit = True, max_seconds

    def stop_recording(self, *, trim_wake):
        heard, self.room, self.running, self.trimmed = self.room, b"", False, trim_wake
        return heard


class Party:
    def __init__(
        self, game=WYR, players="Ana,Ben,Cy", *, steps=12, timer=180, variants=(), seed=1,
        store=None, cards=None, secrets=None, library=None, reader=None, **setup,
    ):  # fmt: skip
        """`players` may hold teams, as in "Ana+Ben,Cy+Di". A `library` replaces `cards`.

        `reader`: the `interpreter` fixture, for free wording as well as the set phrases.
        """
        self.library, self.reader = library, reader or interpreter()
        self.store, self.cards = store or MemoryStore(), small_box() if cards is None else cards
        self.now, self.cues, self.setup = 100.0, [], {"seed": seed, **setup}
        sides = tuple(tuple(side.split("+")) for side in players.split(",") if side)
        plan = Plan(
            GAMES.get(game), steps=steps, timer=timer, variants=set(variants), secrets=secrets
        )
        self._launch(plan=plan, sides=sides, teams="+" in players)

    def restart(self, **setup):
        """As after a power cut: nothing survives but the store."""
        self._launch(**{"resume": True, **setup})
        return self

    def _launch(self, **setup):
        archive = Archive(dict(self.store.records), self.store)
        setup = Setup(**{**self.setup, **setup})
        if library := self.library:
            self.host = Host(setup, archive, library.cards, self.reader, OwnDeck(library))
        else:
            self.host = Host(setup, archive, lambda names: self.cards, self.reader)
        self.evening, self.archive = self.host.evening, archive
        self.play, self.wording = self.evening.play, self.evening.out.wording
        self._mark = len(self.cues)
        self.host.start(self.now, [])
        self._let_the_host_finish()

    def handle(self, happening, *, finish=True):
        self.host.handle(happening, self.now)
        if finish:
            self._let_the_host_finish()

    def _let_the_host_finish(self):
        while cues := self.host.take_cues():
            self.cues += cues
            self.host.handle(Quiet(), self.now)

    def _act(self, happenings):
        self._mark = len(self.cues)
        for happening in happenings:
            self.handle(happening)
        return self.said

    def press(self, *keys, physical=False):
        return self._act(Press(str(key), physical) for key in keys)

    def say(self, text, *, typed=False):
        return self._act([Said(text, typed)])

    def hear(self, heard):
        return self._act([Hearing(self.host.prompter.listening.tag, heard)])

    def wait(self, seconds, *, considering=False):
        def ticks():
            for _ in range(int(seconds * 2)):
                self.now += 0.5
                yield Tick(considering)

        return self._act(ticks())

    def pick(self, *labels):
        """Work through menus by their labels."""
        mark = len(self.cues)
        for label in labels:
            keys = [each["key"] for each in self.ask["options"] if each["label"].startswith(label)]
            assert keys, f"{label} is not in {self.ask['options']}"
            self.press(keys[0])
        self._mark = mark
        return self.said

    def menu(self, *labels):
        self.say("okay narrator menu")
        return self.pick(*labels)

    def seal(self, *keys):
        return self.press(*(each for key in keys for each in (key, "enter")))

    def phone(self, name, request):
        self._mark = len(self.cues)
        receipt = self.host.submit(f"phone of {name}", request, self.now)
        self._let_the_host_finish()
        return receipt

    def claim(self, *names):
        for name in names:
            assert self.phone(name, requests.Claim(self.seat(name).id)).accepted

    def tap(self, name, key):
        return self.phone(name, requests.Tap(self.ask["id"], str(key)))

    def view(self, name=None):
        return self.host.view_for(name and f"phone of {name}", self.host.public_view())

    def seat(self, name):
        return next(s for s in self.play.seating.seats if self.wording.name(s) == name)

    def events(self, kind):
        published = (cue.event for cue in self.cues if isinstance(cue, Publish))
        return [event for event in published if event["type"] == kind]

    def last(self, kind):
        return next(
            cue.event
            for cue in reversed(self.cues)
            if isinstance(cue, Publish) and cue.event["type"] == kind
        )

    @property
    def said(self):
        """Since the last action."""
        return " ".join(cue.text for cue in self.cues[self._mark :] if isinstance(cue, Say))

    @property
    def rehearsed(self):
        return self.evening.rehearsal.lines()

    @property
    def sounds(self):
        return [cue.sound for cue in self.cues[self._mark :] if isinstance(cue, Chime)]

    @property
    def ask(self):
        return self.last("ask")

    @property
    def kind(self):
        return self.ask["kind"]

    @property
    def player(self):
        return self.last("turn")["player"]

    @property
    def positions(self):
        return self.last("board")["positions"]

    @property
    def game(self):
        return self.play.table.game

    def turn_of(self, name, **progress):
        """Would You Rather: put pieces where the test wants them, and start that player's turn."""
        for each, steps in progress.items():
            self.game.paths.pawns[self.seat(each).colour].progress = steps
        table = self.play.table
        table.game.player, table.history = self.seat(name).colour, []
        table.game.end_turn(again=True)
        self.play.move_on(table.start(self.play.dealer.deal))
        self._mark = len(self.cues)
        self.handle(Tick())
        self.now += 5  # Fingers have settled.
        return self

    def play_card(self, *, right):
        if self.kind == "dip":
            self.press(2)
        return self.press(1, "enter", "enter", 1 if right else 2)

    def play_round(self, verdicts, call):
        return self.press(1, *(each for key in verdicts for each in (key, "enter")), call)
