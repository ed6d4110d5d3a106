"""Takes down what is said or typed for a dictated ask: an invented question, or a name."""

from rapidfuzz import fuzz, process, utils

from voicehost.core.lines import line
from voicehost.decks.splitting import split_dilemma
from voicehost.host.controls.requests import MAX_OPTION_LENGTH
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Take
from voicehost.host.setup import Recorder
from voicehost.host.typed_options import bare_options, options_problem

MAX_OPTION_SECONDS = 30
MAX_NAME_SECONDS = 3
CLOSE_TO_A_CARD = 82  # of 100


class Dictation:
    def __init__(self, evening: Evening, recorder: Recorder | None) -> None:
        self._evening, self._recorder = evening, recorder
        self._recording = False
        self._take = Take()

    def restart(self) -> None:
        """Drop what there is, and record only if the current ask wants it."""
        self._stop(trim_wake=False)
        self._take = Take()
        evening = self._evening
        if evening.ask.dictated and self._recorder:
            seconds = MAX_NAME_SECONDS if evening.dialogs else MAX_OPTION_SECONDS
            self._recorder.start_recording(seconds)
            self._recording = True

    def add(self, text: str) -> None:
        joined = f"{self._take.text} {text}".strip()
        if len(joined) > 2 * MAX_OPTION_LENGTH:
            self._evening.out.refuse(line("too-long", most=MAX_OPTION_LENGTH))
        else:
            self._take = Take(joined, self._take.audio)

    def hold(self) -> None:
        """The wake phrase was heard, and is no part of the take."""
        self._stop(trim_wake=True)

    def finish_if_begun(self) -> None:
        """A wake phrase with nothing before it must not send the table to vote on silence."""
        evening = self._evening
        if self._take == Take() and evening.can_record and not (evening.takes or evening.dialogs):
            evening.expire_ask()
        else:
            self.finish()

    def finish(self) -> None:
        self._stop(trim_wake=False)
        self.submit(self._take)

    def submit(self, take: Take) -> None:
        evening = self._evening
        if evening.dialogs:
            evening.reply(take)
            return
        evening.set_takes([*evening.takes, take])
        whole = split_dilemma(take.text, evening.setup.language) if take.text else None
        if len(evening.takes) == 2 and evening.takes[0].text and take.text:
            self.write((evening.takes[0].text, take.text))
        elif len(evening.takes) == 1 and whole:
            self.write(whole)
        elif len(evening.takes) == 2 or take == Take():
            self._pose(None, [*evening.takes, Take()][:2])

    def write(self, options: tuple[str, str]) -> None:
        evening = self._evening
        options = bare_options(*options, evening.setup.language)
        struck_out = evening.table.game.struck_out if evening.table else []
        if problem := options_problem(options, struck_out):
            evening.out.refuse(problem)
            evening.set_takes([])
            return
        cards = evening.dealer.dilemmas
        close = process.extractOne(
            " ".join(options),
            [" ".join(card.options) for card in cards],
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            score_cutoff=CLOSE_TO_A_CARD,
        )
        if close:
            evening.out.say(line("close-to-a-card"))
        self._pose(options, [])

    def _pose(self, options: tuple[str, str] | None, takes: list[Take]) -> None:
        evening, table = self._evening, self._evening.playing
        assert table is not None
        evening.set_takes(takes)
        # If the game is already voting, this was only the question being said again.
        if table.ask and table.ask.dictated:
            evening.out.reveal = None
            evening.tell(table.compose(options, evening.dealer.deal))

    def _stop(self, *, trim_wake: bool) -> None:
        if self._recording and self._recorder:
            self._take = Take(self._take.text, self._recorder.stop_recording(trim_wake=trim_wake))
        self._recording = False
