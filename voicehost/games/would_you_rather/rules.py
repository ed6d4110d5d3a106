"""What each answer, roll and reveal leads to."""

from collections import Counter

from voicehost.core.cards import Card
from voicehost.core.game import Game, Need
from voicehost.core.hearing import Command
from voicehost.core.lines import Sides, line, side
from voicehost.core.seats import Seating
from voicehost.core.signals import ENTER, Sound
from voicehost.core.story import Moved, Reveal, Rolled, Shred, Story, TurnStarted
from voicehost.core.turns import HIT, MISS, Guess, Pick
from voicehost.games.would_you_rather.needs import COIN, next_need
from voicehost.games.would_you_rather.spec import SPEC
from voicehost.games.would_you_rather.state import OFFENCES, READS_NEEDED, Phase, State, is_pair


class WouldYouRather(State, kw_only=True, tag=SPEC.name):
    spec = SPEC

    def need(self, seating: Seating) -> Need:
        return next_need(self, seating)

    def start_turn(self, seating: Seating) -> Story:
        self.invented, self.reads = None, 0
        yield TurnStarted(self.player)
        if self.paths.in_centre(self.player):
            on_cards = self.ends_on_cards(seating)
            self.phase = "draw" if on_cards else "invent"
            aim = "leave" if self.paths.to_go(self.player) else "win"
            key = "turn-centre-cards" if on_cards else "turn-centre"
            yield self.worded(seating, key, name=side(self.player), aim=aim)
        else:
            self.phase = "dip" if self.paths.may_dip(self.player) else "draw"
            yield line("turn", name=side(self.player))

    def deal(self, card: Card) -> Story:
        self.card, self.phase, self.overtime = card, "prediction", False
        yield line("category", category=line(f"category-{self.category}"))

    def compose(self, options: tuple[str, str] | None) -> None:
        self.invented, self.phase = options, "ballot"

    def answer(self, key: str, seating: Seating) -> Story:
        following: dict[tuple[Phase, str], Phase] = {
            ("prediction", ENTER): "debate",
            ("debate", ENTER): "consensus",
            ("debate", COIN.key): "coin",
            ("consensus", COIN.key): "coin",
            ("dip", "1"): "invent",
            ("dip", "2"): "draw",
            ("ballot", ENTER): "count",
            ("reward", "1"): "advance",
            ("reward", "2"): "target",
            ("objection", ENTER): "judge",
        }
        match self.phase:
            case phase if (phase, key) in following:
                self.phase = following[phase, key]
            case "start":
                self._take_start(int(key) - 1, seating)
            case "debate" | "consensus":
                yield from self._choose(key)
            case "target":
                self.target, self.phase = seating.numbered[int(key) - 1], "setback"
            case "offence" if key == "4":
                self.phase = self.objected_in
                yield line("objection-withdrawn")
            case "offence" if self.spark and OFFENCES[int(key) - 1] == "from-deck":
                self.phase = self.objected_in
                yield line("spark-is-no-card")
            case "offence":
                self.offence, self.phase = OFFENCES[int(key) - 1], "objection"
            case "mercy":
                yield from self._sentence(key)

    def roll(self, value: int, seating: Seating) -> Story:
        match self.phase:
            case "first-roll":
                yield from self._roll_for_first(value, seating)
            case "start":
                self._take_start(self.paths.free_starts[value - 1], seating)
            case "coin":
                self.choice, self.phase = str(value), "compare"
                yield line("coin", label=self.dilemma.labels[value - 1])
            case "advance":
                self.paths.advance(self.player, value)
                yield from self._moved(self.player, value, "moved", seating)
            case "setback":
                self.paths.send_back(self.target, value)
                self.credit("sent-back", self.target, by=self.player)
                yield from self._moved(self.target, value, "sent-back", seating)

    def reveal(self, envelopes: dict[int, str], seating: Seating) -> Story:
        votes = Counter(envelopes.values())
        if self.phase == "compare":
            (prediction,) = votes
            return self._compare(prediction, seating)
        if self.phase == "count":
            return self._count(votes["1"], votes["2"], seating)
        return self._judge(guilty=votes["1"], innocent=votes["2"])

    def vote_again(self) -> None:
        self.phase = "ballot" if self.phase == "count" else "objection"

    def interruptions(self) -> set[Command]:
        if self.phase in ("invent", "ballot"):
            return {Command.OBJECTION}
        if self.phase == "consensus":
            return {Command.SKIP, Command.MORE_TIME}
        return {Command.SKIP} if self.phase in ("prediction", "debate") else set()

    def interrupt(self, command: Command) -> Story:
        if command is Command.OBJECTION:
            self.objected_in, self.phase = self.phase, "offence"
        elif command is Command.MORE_TIME:
            self.phase, self.overtime = "debate", True
        else:
            self.phase, self.card = "draw", None
            yield Shred()

    def reseat(self, seating: Seating) -> None:
        if not self.paths.pawns:
            self.for_two, self.reads_needed = not Game.playable(seating), READS_NEEDED
        self.paths.seat(seating.colours)
        if self.turn or self.between_turns:
            for colour in self.startless(seating):
                self.paths.pawns[colour].start = self.paths.free_starts[0]
        elif self.phase == "start" and not self.startless(seating):
            self.end_turn(again=True)
        if self.phase in ("reward", "target") and not self.targets(seating):
            self.phase = "advance"

    def _roll_for_first(self, value: int, seating: Seating) -> Story:
        colour = self.roller(seating)
        self.contenders = self.contenders or dict.fromkeys(seating.playing, 0)
        if not self.roll_round and not any(self.contenders.values()):
            yield line("roll-for-first", steps=self.rules.steps)
        self.contenders[colour] = value
        yield Rolled(colour, value)
        if not all(self.contenders.values()):
            return
        highest = max(self.contenders.values())
        best = tuple(each for each, rolled in self.contenders.items() if rolled == highest)
        if len(best) > 1:
            self.contenders, self.roll_round = dict.fromkeys(best, 0), self.roll_round + 1
            yield line("first-tied", names=Sides(best), value=highest)
        else:
            self.player, self.phase = best[0], "start"
            yield line("first", name=side(self.player), value=highest)

    def _take_start(self, start: int, seating: Seating) -> None:
        self.paths.pawns[self.startless(seating)[0]].start = start
        if not self.startless(seating):
            self.end_turn(again=True)

    def _choose(self, key: str) -> Story:
        card, chosen = self.dilemma, int(key) - 1
        self.choice, self.phase = key, "compare"
        self.pick = Pick(card.options[chosen], card.labels[chosen], card.labels[1 - chosen])
        if card.reactions[chosen]:
            yield line("aside", text=card.reactions[chosen])

    def _compare(self, prediction: str, seating: Seating) -> Story:
        zobber, labels = side(self.player), self.dilemma.labels
        chosen, predicted = labels[int(self.choice) - 1], labels[int(prediction) - 1]
        right = prediction == self.choice
        yield Reveal(
            line("headline-right" if right else "headline-wrong", name=zobber),
            (
                (self.worded(seating, "row-chose"), chosen),
                (line("row-predicted", name=zobber), predicted),
            ),
            right,
            (self.player,),
        )
        yield line("predicted", name=zobber, label=predicted)
        self.credit(HIT if right else MISS, self.player)
        if self.pick:  # and not a coin
            read = seating.after(self.player)[0] if is_pair(seating) else ""
            self.guesses.append(Guess(self.player, read, right))
        if not right:
            yield line("stays", name=zobber)
            self.end_turn()
            return
        self.reads += 1
        if self.paths.in_centre(self.player) and self.reads < self.reads_needed:
            self.phase, self.card = "draw", None
            yield line("one-more-card")
        elif self.paths.to_go(self.player):
            self.phase = "advance"
            yield Sound.FANFARE
        else:
            yield from self._finish(seating)

    def _count(self, firsts: int, seconds: int, seating: Seating) -> Story:
        if firsts + seconds < 2:
            yield line("too-few-votes")
            self.end_turn(again=True)
            return
        split = bool(firsts and seconds)
        rows = ((line("the-first"), firsts), (line("the-second"), seconds))
        yield Reveal(
            line("headline-split" if split else "headline-unanimous"), rows, split, (self.player,)
        )
        if not split:
            choice = line("the-first" if firsts else "the-second")
            yield self.worded(seating, "unanimous", name=side(self.player), choice=choice)
            self.credit("unanimous", self.player)
            self.end_turn()
            return
        yield line("split", firsts=firsts, seconds=seconds)
        self.credit("split", self.player)
        if not self.paths.to_go(self.player):
            yield from self._finish(seating)
            return
        yield Sound.FANFARE
        self.paths.pawns[self.player].spent = True
        may_choose = self.targets(seating) and not self.paths.in_centre(self.player)
        self.phase = "reward" if may_choose else "advance"

    def _finish(self, seating: Seating) -> Story:
        yield from self.finish((*self.finishers, self.player), seating)
        if not self.winners:
            self.end_turn()

    def _judge(self, guilty: int, innocent: int) -> Story:
        upheld = guilty > innocent
        outcome = "upheld" if upheld else "tied" if guilty == innocent else "acquitted"
        yield line(outcome, guilty=guilty, innocent=innocent)
        if not upheld:
            self.phase = self.objected_in
        elif self.offence == "preference":
            yield from self._invent_again()
        elif self.offence == "from-deck":
            self._strike_out()
            yield line("attempt-fails", name=side(self.player))
            self.end_turn()
        else:
            self.paths.pawns[self.player].on_probation, self.phase = True, "mercy"

    def _sentence(self, key: str) -> Story:
        if key == "1":
            self.phase = self.objected_in
            yield line("forgiven", name=side(self.player))
        elif key == "2":
            yield from self._invent_again()
        else:
            self._strike_out()
            yield line("turn-forfeit", name=side(self.player))
            self.end_turn()

    def _strike_out(self) -> None:
        if self.invented:
            self.struck_out.append(self.invented)

    def _invent_again(self) -> Story:
        self._strike_out()
        self.phase, self.invented = "invent", None
        yield Shred()
        yield line("invent-again")

    def _moved(self, colour: str, value: int, how: str, seating: Seating) -> Story:
        board = self.paths.board()
        yield Rolled(self.player, value)
        yield Moved(board)
        yield line(how, name=side(colour), value=value)
        if self.paths.is_home(colour):
            yield from self._finish(seating)
            return
        if self.paths.in_centre(colour):
            key = "reached-centre-cards" if self.ends_on_cards(seating) else "reached-centre"
            yield self.worded(seating, key, name=side(colour))
        else:
            piece = next(piece for piece in board.pieces if piece.colour == colour)
            yield line("position", left=piece.to_go, place=board.place(piece))
            if self.paths.may_dip(colour):
                yield line("landed-quagmire")
        self.end_turn()
