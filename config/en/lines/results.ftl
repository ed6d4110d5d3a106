# When the host says a line, the screens show a result card if that line is named here, after a
# tone: good, bad or news. The card may use the line's arguments.

news-turn-void = That turn is void
news-did-skip = Card skipped
news-banned = That card is gone for good
news-carried-on = Carrying on without { $name }
news-undone = Undone: { $what }
news-undone-revealed = Undone: the turn starts afresh

bad-sent-back = { $name } is sent back, with { die }
bad-too-few-votes = Too few votes: the turn starts again
bad-upheld = Guilty
good-acquitted = Not guilty: the question stands
good-tied =
    { $guilty ->
        [0] Too few votes: the question stands
       *[other] A tie: the question stands
    }
news-invent-again = A new question is needed
news-objection-withdrawn = Objection withdrawn
good-forgiven = { $name } is forgiven
bad-turn-forfeit = No mercy: { $name }'s turn is over
bad-attempt-fails = { $name } stays put
news-vote-lapsed = A vote no longer counts
news-turn-outdated = The turn starts again
news-vote-again = The vote is taken again
news-sock-spoilt = The vote is taken again
