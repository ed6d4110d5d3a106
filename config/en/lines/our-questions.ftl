## The table's own questions

entry-our-questions = our own questions
    .also = our questions | our own
title-our-questions = Your own questions.
entry-add-question = add a question
entry-keep-question = keep the invented question
    .also = keep it | keep that one
entry-choose-deck = choose what to play
    .also = choose a deck
entry-how-to-add = how to add a list

how-to-add =
    Say { $wake }, add a question, and then the question. After an invented one, say keep that question.
    { $phones ->
        [1] For a whole list, open Our questions on a phone, and paste it or pick a file.
       *[0] {""}
    }
    To hear only yours, say play our questions.

ask-new-question = Your question?
    .full = Say or type the whole question, for either game.
    .shown = Say the whole question
ask-new-question--hands = Say the whole question.
    .shown = Say the whole question
help-new-question = Give two options, starting with would you rather, or an open question for Fly High. To leave it, say { $wake }, go back.
say-it-once-more = I don't have it in writing yet.
not-written-down = I couldn't write that down. It can be typed on a phone, under Our questions.
sure-add = I have: { $question } Shall I keep it?
not-added = Nothing added.
not-a-question = That isn't a question that I can use. Give two options, starting with would you rather, or an open question.
question-unusable = I { $reason }.
questions-refused = { $detail }
no-own-deck = There's nowhere to keep questions.
nothing-to-keep = No one has invented a question that I could keep.

questions-for =
    { $count ->
        [1] one question
       *[other] { $count } questions
    } for { $game }
questions-added = { $name } added { $questions }.
question-kept = Kept, for { $game }.
questions-known =
    { $count ->
        [1] That one is yours already.
       *[other] Those are all yours already.
    }
some-for-adults =
    { $count ->
        [1] One is
       *[other] { $count } are
    } only for adult games.
how-to-play-ours = {""}
    .teach = For yours alone, say { $wake }, play our questions.
questions-removed =
    { $name } removed { $count ->
        [1] one
       *[other] { $count }
    } of your own questions.

## Which deck is dealt

title-deck = Play which?
deck-every = all the cards
    .also = everything | all of them | every deck | the usual cards
deck-ours = our questions
    .also = our own questions | our own | ours | our cards | my questions
deck-box = the box
    .also = your questions | your cards
dealing-every = Back to all the cards.
dealing-ours = Just your own, then: { $questions }.
dealing-deck = Playing { $deck }: { $questions }.
no-own-questions = You have no questions of your own yet. Say { $wake }, add a question.
deck-lacks-game = That deck has nothing for { $game } at this rating.
deck-lacks-cards = That deck has nothing at this rating.
no-such-deck = I have no deck of that name.
