game-fly-high = Fly High
    .also = Questions de Merde | Question de Merde | flies high | flying high | the flying one | the flying game
first-leader = It's { steps } to the goal.
    .brief = {""}
leads = { $name } leads.
    .or1 = { $name } is the Leader.
    .or2 = Your round, { $name }.
    .or3 = { $name } takes the chair.
    .or4 = Lead on, { $name }.
    .or5 = { $name } is in charge.
    .or6 = Now { $name } leads.
    .or7 = All rise for { $name }.
ask-question = Pick a question.
    .or1 = Take your pick.
    .or2 = Choose one.
    .or3 = Which will it be?
    .or4 = Your choice.
    .full = { $name }, pick a question by its number.
    .shown = { $name }, pick a question
ask-question-private = Pick on your phone. Plus reads them out.
    .full = { $name }, pick a question on your phone. Or press plus, and I'll read them to everyone.
    .shown = { $name }, pick a question
question-choice = { number }. { $text }
question-number =
    question { $number ->
        [1] one
        [2] two
       *[3] three
    }
leader-asks = { $name } asks: { $text }
    .shown = { $text }
ask-verdict =
    { $order ->
        [first] { $name }, you first.
        [last] And last, { $name }.
        [again] Back to { $name }.
       *[next] { $name }.
    }
    .teach = Answers needn't be true. { $leader } drops each heart into one of two rolls, and neither is better.
    .full = { $name }, answer out loud. { $leader }, in secret: one flies high, two doesn't. { then-enter }
    .or1 =
        { $order ->
            [first] First, { $name }.
            [last] Finally, { $name }.
           *[next] Next, { $name }.
        }
    .or2 = { $name }?
    .or3 = Go on, { $name }.
    .or4 =
        { $order ->
            [first] { $name } goes first.
            [last] Lastly, { $name }.
           *[next] Now { $name }.
        }
    .or5 = You, { $name }?
    .or6 = And { $name }?
    .brief = { $name }.
    .shown = { $leader }, does { $name }'s answer fly high?
flies-high = flies high
    .also = flew high | fly high | did
does-not-fly-high = doesn't fly high
    .also = didn't fly high | did not fly high | didn't | did not | flew low
ask-call = { $name }, your call. Flies high, or doesn't?
    .or1 = Call it, { $name }. High, or low?
    .or2 = { $name }, which roll wins?
    .or3 = Your call, { $name }.
    .or4 = High or low, { $name }?
    .or5 = { $name }, name your roll.
    .or6 = It's your call, { $name }.
    .teach = The last to answer calls a roll, and everyone in it moves. So guess where your own heart went.
    .full = { $name }, call it. One, flies high. Two, doesn't fly high.
    .brief = { $name }, your call.
    .shown = { $name }, which roll wins?
lifted = Up comes the roll. Inside... { $names }!
    .or1 = A step forward for... { $names }!
    .or2 = Inside, we find... { $names }!
    .or3 = Out tumbles... { $names }!
    .or4 = Moving up... { $names }!
    .or5 = The lucky roll holds... { $names }!
    .or6 = Lifting it now... { $names }!
    .or7 = Drum roll, please... { $names }!
    .or8 = Onward and upward for... { $names }!
    .or9 = And hiding in there... { $names }!
    .full = Inside the roll, and a step forward... { $names }!
    .brief = Inside: { $names }.
lifted-empty = Up comes the roll. Inside... no one at all!
    .or1 = Empty! Nobody moves.
    .or2 = Empty, but for a moth.
    .or3 = Inside... fresh air. Nobody moves.
    .or4 = Empty. Even the echo left.
    .brief = Empty.
movers-in-front = That's first place, with { $left } to go.
    .or1 = First place, { $left } to go.
    .or2 = Out in front, { $left } to go.
    .brief = {""}
in-front =
    { $count ->
        [one] { $names } is in front, { $left } to go.
       *[other] { $names } are in front, { $left } to go.
    }
    .or1 = { $left } to go for { $names }, in front.
    .or2 = In front, { $names }: { $left } to go.
    .brief = {""}
mover-chases = That's { $left } to go, { nth } place.
    .brief = {""}
headline-high = It flies high!
headline-low = It doesn't fly high!
headline-empty = Empty! Nobody moves
row-inside = In the roll

rules-fly-high =
    The Leader picks one of three questions, and everyone else answers it aloud, in turn.
    Answers needn't be true. After each one, the Leader secretly drops that player's heart into one
    of two rolls: it flies high, or it doesn't. Neither is better.
    The last to answer calls one roll, and everyone in it moves a step.
    Then the next player leads. The first to the goal wins, and a win can be shared.
help-question-private = The three questions are on the Leader's phone. With no phone to hand, press plus, and I'll read them out.
help-question = Say or press one, two or three. Zero repeats them, and minus draws another card.
help-verdict = Answer the question aloud. Then the Leader presses one for flies high or two for doesn't, where no one can see, and Enter. Zero repeats the question, and plus passes.
help-call = Say flies high, or doesn't fly high. Or press one for high, two for not. Everyone in that roll moves a step.
