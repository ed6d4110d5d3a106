"""Takes down what is said or typed for a dictated ask: an invented question, or a name."""

from rapidfuzz import fuzz, process, utils

from voicehost.core.lines import Line, line
from voicehost.core.seats import tidy_name
from voicehost.decks.splitting import split_dilemma
from voicehost.host.agenda import Agenda
from voicehost.host.controls.requests import MAX_OPTION_LENGTH
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Take
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError
from voicehost.host.typed_options import (
    bare_options,
    from_its_opening,
    join_options,
    options_problem,
)

MAX_OPTION_SECONDS = 30
MAX_NAME_SECONDS = 3
CLOSE_TO_A_CARD = 82  # of 100


class Dictation:
    def __init__(
        self, play: Gameplay, agenda: Agenda, out: Announcer, equipment: Equipment
    ) -> None:
        self._play, self._agenda, self._out, self._equipment = play, agenda, out, equipment
        self._recorder, self._language = equipment.recorder, out.wording.script.language
        self._recording = False
        self._take = Take()
        self.draft: tuple[str, str] | None = None  # a question that has been read back
        self.read_back: tuple[str, str] | None = None  # the last draft that was let stand

    @property
    def begun(self) -> bool:
        """Some words have been taken down."""
        return bool(self._take.text or self.draft)

    def unplug(self) -> None:
        """For a rehearsal, which must not touch the microphone."""
        self._recorder = None

    def restart(self) -> None:
        """Drop what there is, and record only if the current ask wants it."""
        self._stop(trim_wake=False)
        self._take, self.draft = Take(), None
        if self._agenda.ask.dictated and self._recorder and not self._equipment.can_spell:
            seconds = MAX_NAME_SECONDS if self._agenda.ask.kind == "name" else MAX_OPTION_SECONDS
            self._recorder.start_recording(seconds)
            self._recording = True

    def hear(self, text: str, *, typed: bool) -> None:
        """A name, a whole question, or half of one. What a person types needs no reading back."""
        language = self._language
        if self._agenda.ask.kind == "name":
            self.submit(Take(text))
            return
        opened = from_its_opening(text, language)
        text = opened or text
        if len(text) > 2 * MAX_OPTION_LENGTH:
            self._out.refuse(line("too-long", most=MAX_OPTION_LENGTH))
            return
        halves = self._take, *self._play.takes * (not self._agenda.dialogs)
        first = "" if opened else next((half.text for half in halves if half.text), "")
        whole = (first, text) if first and not self.draft else split_dilemma(text, language)
        if whole and self._agenda.dialogs:  # It does its own reading back.
            self.submit(Take(join_options(whole, language)))
        elif whole and typed:
            self.write(whole)
        elif whole:
            self.draft = bare_options(*whole, language)
            self.read_draft()
        elif typed or (self._agenda.dialogs and not opened):
            self.submit(Take(text))
        elif opened or not self.draft:
            self._take, self.draft = Take(text), None
            self._out.say(line("heard-half"))

    def read_draft(self) -> None:
        assert self.draft is not None
        self._out.say(line("heard-question", first=self.draft[0], second=self.draft[1]))

    def scratch(self) -> None:
        self._out.say(line("question-scratched"))
        self._play.set_takes([])

    def hold(self) -> None:
        """The wake phrase was heard, and is no part of the take."""
        self._stop(trim_wake=True)

    def finish_if_begun(self) -> None:
        """A wake phrase with nothing before it must not send the table to vote on silence."""
        begun = self.begun or self._take.audio or self._play.takes
        if self._equipment.can_record and not (begun or self._agenda.dialogs):
            self._agenda.expire_ask()
        else:
            self.finish()

    def finish(self) -> None:
        self._stop(trim_wake=False)
        if self.draft:
            self.read_back = self.draft
            self.write(self.draft)
        else:
            self.submit(self._take)

    def pretend(self) -> None:
        """For a rehearsal: as if something had been said."""
        self.submit(Take(audio=b"\0\0" * self._equipment.can_record))

    def submit(self, take: Take) -> None:
        if self._agenda.dialogs:
            self._agenda.reply(take)
            return
        self._play.set_takes([*self._play.takes, take])
        if len(self._play.takes) == 2 or take == Take():
            self._pose(None, [*self._play.takes, Take()][:2])

    def take_form(self, first: str, second: str) -> None:
        """From a phone, whose owner alone is told what is wrong. Raises RefusedError."""
        options = bare_options(tidy_name(first), tidy_name(second), self._language)
        if problem := self._problem(options):
            raise RefusedError(problem)
        self.write(options)

    def write(self, options: tuple[str, str]) -> None:
        options = bare_options(*options, self._language)
        if problem := self._problem(options):
            self._out.refuse(problem)
            self._play.set_takes([])
            return
        cards = self._play.dealer.dilemmas
        close = process.extractOne(
            " ".join(options),
            [" ".join(card.options) for card in cards],
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            score_cutoff=CLOSE_TO_A_CARD,
        )
        if close:
            self._out.say(line("close-to-a-card"))
            if self._play.table:
                self._play.table.game.spark = ""  # It is no defence for a card's own words.
        self._pose(options, [])

    def _problem(self, options: tuple[str, str]) -> Line | None:
        table = self._play.table
        return options_problem(options, table.game.struck_out if table else [], self._language)

    def _pose(self, options: tuple[str, str] | None, takes: list[Take]) -> None:
        table = self._play.playing
        assert table is not None
        self._play.set_takes(takes)
        # If the game is already voting, this was only the question being said again.
        if table.ask and table.ask.dictated:
            self._out.reveal = None
            self._play.tell(table.compose(options, self._play.dealer.deal))

    def _stop(self, *, trim_wake: bool) -> None:
        if self._recording and self._recorder:
            self._take = Take(self._take.text, self._recorder.stop_recording(trim_wake=trim_wake))
        self._recording = False
