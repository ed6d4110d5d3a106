## Answers that players give aloud

entry-pass = pass
passed = I'll come back to you, { $name }.
    .brief = Later, then.
no-answer = No answer from { $name }. { $leader }, judge the silence.
    .brief = No answer.
no-pass-now = Nobody is being asked for an answer.
undo-pass = the pass
nudge-answer = No hurry, { $name }. You can say { $wake }, pass. Or { $wake }, ready, if you've finished.
    .brief = No hurry, { $name }.
was-that-you = Still your go, { $name }. If that was you, say { $wake }, ready.
answers-unheard = {""}
    .teach = After each answer, say { $wake }, ready. Or type it after your name and a colon.
typed-answer = { $name } says: { $text }
news-typed-answer = { $name }: { $text }
answer-needed = Write an answer, in { $most } characters or fewer.

## Playing them back

replays-warning = I may play answers back. They're gone when the game ends. To stop that, say { $wake }, don't play us back.
    .brief = I keep answers until the game ends.
replays-off = I won't play you back, tonight or later.
replays-off--unsaved = I won't play you back tonight, but I couldn't save that for later.
replays-on = I'll play answers back. They're gone when the game ends.
entry-replays-off = don't play us back
entry-replays-on = play our answers back
replay-high = Flying high... { $name }, with:
replay-low = Flying low... { $name }, with:
replay-and = And { $name }, with:
replay-best = The biggest laugh went to { $name }, with:
replay-once-more = Once more, { $name }, with:
