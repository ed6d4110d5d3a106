"""What each answer and reveal leads to."""

from collections.abc import Iterator
from itertools import count
from typing import Literal

from msgspec.structs import replace

from voicehost.core.ask import Ask, Option, numbered
from voicehost.core.board import Board, Piece
from voicehost.core.cards import Card, QuestionCard
from voicehost.core.game import Draw, Ending, Game, Need, Open, Question, Roll
from voicehost.core.hearing import Command
from voicehost.core.lines import Sides, line, side
from voicehost.core.seats import Seating
from voicehost.core.signals import ENTER, Sound
from voicehost.core.story import Encore, Moved, Reveal, Shred, Story, TurnStarted
from voicehost.core.turns import HIT, MISS, Guess
from voicehost.games.fly_high.spec import CALL, SPEC

HIGH = "1"
ROLLS = numbered(line("flies-high"), line("does-not-fly-high"))


class FlyHigh(Game, kw_only=True, tag=SPEC.name):
    spec = SPEC

    phase: Literal["lot", "draw", "question", "answers", "lift"] = "lot"
    positions: dict[str, int] = {}
    picked: str = ""
    judged: list[int] = []  # a seat for each side, in the order that they answered
    passed: list[str] = []  # colours, which answer after the rest
    call: str = ""
    # A Leader cannot score. So a game may stop in mid-round, fairly, with one question for those
    # alone who have led in that round.
    catching_up: bool = False

    @staticmethod
    def playable(seating: Seating) -> bool:
        return len(seating.playing) >= SPEC.fewest

    @staticmethod
    def reach(turns: float, players: int) -> int:
        return min(players - 1, int(turns) - 1)

    def endings(self, seating: Seating) -> Iterator[Ending]:
        assert SPEC.lengths is not None
        seconds, players = SPEC.lengths.turn_seconds, len(seating.playing)
        led = players - self.turns_left(seating) if self.turn else 0
        for ahead in count():
            answers = (led + ahead) % players
            whole = answers == players - 1
            # Once its card is out, a turn is for everyone unless it began as the last.
            if answers and (ahead or not self.card or self.ends_even(seating)):
                yield Ending(ahead + seconds(answers + 1) / seconds(players), whole)

    def ends_even(self, seating: Seating) -> bool:
        return self.catching_up or super().ends_even(seating)

    def call_last_round(self, seating: Seating) -> Story:
        """`start_turn` announces the last question, unless this is it."""
        self.last_round = True
        if self.card and self.ends_even(seating):
            yield line("last-round")

    def left_out(self, seating: Seating) -> tuple[str, ...]:
        if not (self.catching_up and self.last_round and self._have_led(seating)):
            return ()
        return tuple(colour for colour in seating.playing if colour not in self.had_turn)

    def _have_led(self, seating: Seating) -> tuple[str, ...]:
        return tuple(c for c in self.had_turn if c != self.player and seating.members(c))

    def need(self, seating: Seating) -> Need:
        match self.phase:
            case "lot":
                return Roll("leader", sides=len(seating.playing))
            case "draw":
                return Draw(SPEC.deck)
            case "question":
                return self._pick(seating)
            case "lift":
                return Open("verdict", ROLLS, "several", self.call)
            case "answers" if waiting := self._yet_to_answer(seating):
                colour = _colour(waiting[0], seating)
                order = "first" if not self.judged else "next" if waiting[1:] else "last"
                order = "next" if len(waiting) + len(self.judged) == 1 else order
                order = "again" if colour in self.passed else order
                name, leader = side(colour), side(self.player)
                return Ask(
                    kind="verdict",
                    prompt=(line("ask-verdict", name=name, leader=leader, order=order),),
                    who=seating.members(self.player),
                    options=ROLLS,
                    secret=True,
                    judged=tuple(waiting),
                )
        caller = self._caller(seating)
        prompt = line("ask-call", name=side(caller))
        return replace(CALL, prompt=(prompt,), who=seating.members(caller), options=ROLLS)

    def deals_privately(self, seating: Seating) -> bool:
        return all(seat.has_phone for seat in seating.team(self.player))

    def _pick(self, seating: Seating) -> Ask:
        private = self.is_private(seating)
        questions = list(enumerate(self._questions, 1))
        prompt = [
            line("ask-question-private" if private else "ask-question", name=side(self.player))
        ]
        if not private:
            prompt += [line("question-choice", number=n, text=text) for n, text in questions]
        return Ask(
            kind="question",
            prompt=tuple(prompt),
            who=seating.members(self.player),
            options=tuple(
                Option(str(n), line("question-number", number=n), text) for n, text in questions
            ),
            private=private,
        )

    def roll(self, value: int, seating: Seating) -> Story:
        self.player = seating.playing[value - 1]
        self.end_turn(again=True)
        yield line("first-leader", steps=self.rules.steps)

    def start_turn(self, seating: Seating) -> Story:
        self.phase = "draw"
        self.catching_up = self.last_round and bool(self._have_led(seating))
        yield TurnStarted(self.player)
        if self.left_out(seating):
            yield line("last-question", names=Sides(self._have_led(seating)))
        elif self.catching_up:
            yield line("last-round")
        yield line("leads", name=side(self.player))

    def deal(self, card: Card) -> Story:
        self.card, self.phase, self.judged, self.passed = card, "question", [], []
        yield Shred()

    def answer(self, key: str, seating: Seating) -> Story:
        if self.phase == "question":
            self.picked, self.phase = self._questions[int(key) - 1], "answers"
        elif key == ENTER:
            self.judged.append(self._yet_to_answer(seating)[0])
        else:
            self.call, self.phase = key, "lift"
        yield from ()

    def may_pass(self, seating: Seating) -> bool:
        waiting = [_colour(seat, seating) for seat in self._yet_to_answer(seating)]
        return len(waiting) > 1 and waiting[0] not in self.passed

    def pass_over(self, seating: Seating) -> None:
        self.passed.append(_colour(self._yet_to_answer(seating)[0], seating))

    def reveal(self, envelopes: dict[int, str], seating: Seating) -> Story:
        in_play = (seat for seat in seating.seats if seat.status != "joining")
        hearts = {seat.colour: envelopes[seat.id] for seat in in_play if seat.id in envelopes}
        lifted = tuple(colour for colour, key in hearts.items() if key == self.call)
        self._credit_all(hearts, lifted, self._caller(seating))
        roll: Literal["high", "low"] = "high" if self.call == HIGH else "low"
        inside = Sides(lifted) if lifted else line("no-one")
        headline = line(f"headline-{roll}" if lifted else "headline-empty")
        yield Reveal(headline, ((line("row-inside"), inside),), bool(lifted), lifted, roll)
        yield line("lifted" if lifted else "lifted-empty", names=Sides(lifted))
        if lifted:
            yield Encore(lifted, f"replay-{roll}")
            yield from self._advance(lifted, seating)
        if not self.winners:
            yield from self._follow_up()
            self.end_turn()

    def _credit_all(self, hearts: dict[str, str], lifted: tuple[str, ...], caller: str) -> None:
        for colour, key in hearts.items():
            self.credit("high" if key == HIGH else "low", colour)
            self.credit(HIT if colour in lifted else MISS, colour)
        if caller in hearts:
            self.guesses.append(Guess(caller, self.player, caller in lifted))
        if caller in lifted:
            self.credit("called", caller)
        if len(hearts) > 1 and len(rolls := set(hearts.values())) == 1:
            self.credit("flew-all" if HIGH in rolls else "sank-all", self.player)
        elif lifted == (caller,):
            self.credit("flew-solo", caller)
        elif lifted and caller in hearts.keys() - lifted:
            self.credit("left-behind", caller)

    def _follow_up(self) -> Story:
        assert isinstance(self.card, QuestionCard)
        follow_ups = dict(zip(self.card.questions, self.card.follow_ups, strict=False))
        if text := follow_ups.get(self.picked):
            yield line("aside", text=text)

    def _advance(self, colours: tuple[str, ...], seating: Seating) -> Story:
        for colour in colours:
            self.positions[colour] += 1
        board = self.board()
        yield Moved(board)
        nearest = min(piece.to_go for piece in board.pieces)
        leaders = tuple(piece.colour for piece in board.pieces if piece.to_go == nearest)
        if not nearest:
            yield from self.finish(leaders, seating)
            return
        yield Sound.FANFARE
        if len(leaders) == len(board.pieces):
            yield line("all-level", left=nearest)
        elif leaders == colours:
            yield line("movers-in-front", left=nearest)
        elif len(colours) == 1 and colours[0] not in leaders:
            mover = next(piece for piece in board.pieces if piece.colour in colours)
            yield line("mover-chases", left=mover.to_go, place=board.place(mover))
        elif set(leaders) & set(colours):
            yield line("in-front", names=Sides(leaders), count=len(leaders), left=nearest)

    def interrupt(self, command: Command) -> Story:
        self.phase, self.card = "draw", None
        yield from ()

    def reseat(self, seating: Seating) -> None:
        colours = seating.colours
        self.judged = [seat for seat in self.judged if seating.find(seat)]
        last = min((steps for c, steps in self.positions.items() if c in colours), default=0)
        self.positions = {colour: self.positions.get(colour, last) for colour in colours}

    def board(self) -> Board:
        goal = max([self.rules.steps, *self.positions.values()])  # A last round may pass it.
        pieces = (Piece(colour, steps, goal - steps) for colour, steps in self.positions.items())
        return Board("track", goal, tuple(pieces))

    def match_point(self) -> tuple[str, ...]:
        return tuple(c for c, steps in self.positions.items() if steps == self.rules.steps - 1)

    @property
    def deliberating(self) -> bool:
        return self.phase == "answers"

    def question(self, seating: Seating) -> Question | None:
        if self.card is None or self.phase != "answers":
            return None
        return Question(line("leader-asks", name=side(self.player), text=self.picked))

    @property
    def _questions(self) -> tuple[str, ...]:
        assert isinstance(self.card, QuestionCard)
        return self.card.questions

    def _yet_to_answer(self, seating: Seating) -> list[int]:
        """A team gives one answer, and its first member stands for it."""
        done = {self.player, *self.left_out(seating)}
        done.update(_colour(seat, seating) for seat in self.judged)
        waiting = [each for each in seating.after(self.player) if each not in done]
        return [seating.members(each)[0] for each in sorted(waiting, key=self.passed.__contains__)]

    def _caller(self, seating: Seating) -> str:
        """The last to answer in their turn, so that passing cannot win the call."""
        answered = [_colour(seat, seating) for seat in reversed(self.judged)]
        answered.sort(key=self.passed.__contains__)
        return next((each for each in answered if seating.members(each)), "")


def _colour(seat_id: int, seating: Seating) -> str:
    seat = seating.find(seat_id)
    return seat.colour if seat else ""
