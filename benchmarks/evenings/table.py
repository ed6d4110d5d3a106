"""A table that follows a script, and can be put where the script says that it should be."""

from benchmarks.evenings.box import BOX
from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.host.inputs import Tick

WAKE = "okay narrator"
FIRST_QUAGMIRE = 4


class Table:
    def __init__(self) -> None:
        self.seats: list[str] = []
        self.away: set[str] = set()
        self.game: str | None = None  # the last one planned
        self.steps: int | None = None
        self.timer: int | None = 180
        self._turn: tuple[str, str, str] | None = None
        self._keys: list[str] = []  # that this turn's answers stand for
        self.party = _launch()

    def regulars(self, *names: str) -> None:
        last_week = _launch(WYR, names)
        last_week.say(f"{WAKE} end game")
        last_week.press(1)
        self.seats, self.party = list(names), _launch(store=last_week.store)

    def turn(self, player: str, card: str, place: str = "") -> None:
        self._turn, self._keys = (player, card, place), []
        self._stage_turn(player, card, place)

    def follow(self, expects: dict[str, str]) -> None:
        """Note where a line should leave the evening, whatever the host makes of it."""
        for verb, rest in expects.items():
            match verb:
                case "seats":
                    self.seats = rest.split()
                case "joins":
                    self.seats.append(rest)
                case "leaves":
                    self.seats.remove(rest)
                case "away" | "back":
                    self.away ^= {rest}
                case "clock" if rest[0] not in "+-":
                    self.timer = seconds(rest)
                case "plans":
                    self.game, steps, *clock = rest.split()
                    self.steps, self._turn = int(steps), None
                    self.timer = seconds(clock[0]) if clock else self.timer
                case "starts":
                    self._turn = None
                case "press":
                    self._keys += rest.split()

    def recover(self, expects: dict[str, str]) -> None:
        """Do what a line asked for without its words."""
        if expects.keys() & {"plans", "starts"}:
            self._relaunch(playing=True)
        elif expects.keys() & {"seats", "joins", "leaves", "away", "back", "clock"}:
            self._relaunch(playing=self.playing)
        elif "press" in expects:
            self.press(*expects["press"].split())
        elif "poses" in expects:
            self._relaunch(playing=True)  # The host may have taken down some talk already.
            self.party.say(f"Would you rather {expects['poses'].replace('/', 'or')}?", typed=True)
            self.agree()
            assert self.party.kind == "hide", "a typed question was not taken"
        elif "ends" in expects:
            self.party.say(f"{WAKE} end game")
            self.agree()
        elif "fallback" in expects:
            self.party.say(f"{WAKE} {expects['fallback']}")

    def press(self, *keys: str) -> None:
        party = self.party
        for key in keys:
            if key.isdigit() and party.kind == "debate":
                party.press("enter")  # A voice can answer during the debate, but a key cannot.
            if key.isalpha() and key != "enter":
                party.pick(key)
            else:
                party.press(key)
            while key == "." and party.kind == "list" and self._names_picked:
                party.press(".")  # Keys give a list one name at a time, and undo it so.

    def agree(self) -> None:
        if self.party.kind == "confirm":
            self.party.press(1)

    @property
    def playing(self) -> bool:
        return self.party.view().stage in ("playing", "paused")

    @property
    def _names_picked(self) -> bool:
        return any(option["label"] == "nobody else" for option in self.party.ask["options"])

    def _relaunch(self, *, playing: bool) -> None:
        game, steps = (self.game, self.steps) if playing else (None, None)
        self.party = _launch(game, self.seats, steps=steps, timer=self.timer)
        if playing and self._turn:
            for name in self.away:
                self.party.seat(name).status = "away"
            self._stage_turn(*self._turn)
            self.press(*self._keys)

    def _stage_turn(self, player: str, card: str, place: str) -> None:
        """The one place that reaches inside the host, to choose what chance would have chosen."""
        party = self.party
        play = getattr(party, "play", party.evening)  # The last release has only the evening.
        table, game, colour = play.table, party.game, party.seat(player).colour
        goal = game.board().goal
        for number, piece in enumerate(game.board().pieces):
            steps = goal - 1 if place == "brink" else number % 3
            if piece.colour == colour:
                steps = {"quagmire": FIRST_QUAGMIRE, "centre": goal}.get(place, steps)
            if game.name == FLY_HIGH:
                game.positions[piece.colour] = steps
            else:
                pawn = game.paths.pawns[piece.colour]
                pawn.progress, pawn.spent = steps, False
        game.player, table.history = colour, []
        game.end_turn(again=True)
        play.move_on(table.start(lambda _draw: BOX[card]))
        party.handle(Tick())


def seconds(clock: str) -> int | None:
    return None if clock == "off" else int(clock)


def _launch(game=None, names=(), *, steps=None, **settings) -> Party:
    cards, players = list(BOX.values()), ",".join(names)
    return Party(
        game, players, steps=steps, cards=cards, secrets="hands", has_keys=lambda: False, **settings
    )
