## The start

game-would-you-rather = Would You Rather
game-conversation = Just the cards
    .also = just cards | only the cards | cards only
roll-for-first = It's { steps } to the centre.
    .brief = {""}
first-tied = {""}
    .brief = {""}
first = { $name } rolls highest, with { die }.
    .brief = {""}
ask-start = { $name }, choose your start space. { $choices }
    .shown = { $name }, choose your start space
die =
    { $value ->
        [1] a one
        [2] a two
        [3] a three
        [4] a four
        [5] a five
       *[6] a six
    }

## A card

turn = { $name }'s turn.
    .or1 = { $name }, you're up.
    .or2 = Over to { $name }.
    .or3 = Now { $name }.
    .or4 = Your turn, { $name }.
    .or5 = And so to { $name }.
    .or6 = { $name } next.
    .or7 = Step up, { $name }.
category = { $category }.
    .full = { $category }. Poker faces.
category-pain = Pain and fear
category-appearance = Appearance
category-food = Food
category-ethics = Ethics
category-random = Random
dilemma = Would you rather, one, { $first }, or two, { $second }?
    .shown = Would you rather { $first }, or { $second }?
ask-prediction = { $name }, predict: one, { $first }. Two, { $second }.
    .full = { $name }, secretly predict what the others will choose. One, { $first }. Two, { $second }. { then-enter }
    .brief = { $name }, predict.
    .shown = { $name }, what will the others choose?
ask-prediction-strict = { $name }, predict on your phone. Plus reads it out.
    .full = { $name }, this card is private. Predict on your phone, or press plus, and I'll read it to everyone.
    .shown = { $name }, what will the others choose?
ask-debate = { $time }. Argue!
    .or1 = { $time }. Fight it out.
    .or2 = { $time }. Go!
    .or3 = { $time }. Make your case.
    .or4 = { $time }. Discuss.
    .or5 = { $time }. Keep it civil.
    .or6 = { $time }. Off you go.
    .or7 = { $time }. Choose your misery.
    .or8 = { $time }. Pick a side.
    .teach = No hints, { $name }. Everyone else must agree, with no loopholes.
    .full = { $time }. When you agree, say { $wake }, and your choice. Or { $by ->
            [phones] tap your choice
           *[keys] press Enter
        }.
    .brief = You have { $time }.
    .shown = Argue it out
ask-consensus = So, { $first }, or { $second }?
    .or1 = Well? { $first }, or { $second }?
    .or2 = Your verdict: { $first }, or { $second }?
    .or3 = Decide. { $first }, or { $second }?
    .full = One, { $first }. Two, { $second }. Or three, flip a coin.
    .brief = { $first }, or { $second }?
    .shown = What does the table choose?
flip-a-coin = flip a coin
coin = The coin says { $label }.
predicted = { $name } predicted... { $label }!
stays = Bad luck. No move.
    .or1 = { $name } stays put.
    .or2 = So close. No move.
    .or3 = Oh dear. No move.
    .or4 = Right idea, wrong table.
    .or5 = No roll this time.
    .or6 = They fooled you. No move.
    .or7 = Not this time, { $name }.
    .or8 = The die stays asleep.
    .or9 = So much for telepathy.
    .or10 = A brave guess. No move.
    .or11 = Plot twist. No move.
    .or12 = Nobody moves.
    .or13 = People are a mystery.
    .brief = No move.
moved = { die }.
    .or1 = Well read! { die }.
    .or2 = Spot on. { die }.
    .or3 = Got them. { die }.
    .or4 = You roll { die }.
    .or5 = Too easy. { die }.
    .or6 = Bullseye, and { die }.
    .or7 = That's worth { die }.
    .or8 = Nicely done. { die }.
    .full = That earns a roll: { die }.
position = { $left } to go, { nth } place.
    .brief = { $left } to go.
landed-quagmire = That's a Quagmire.
    .or1 = A Quagmire. Start plotting.
    .or2 = Squelch. A Quagmire.
    .or3 = Into a Quagmire you go.
    .full = That's a Quagmire, so think up a question.
    .brief = Quagmire.
reached-centre = { $name } reaches the centre!
    .or1 = { $name } is in the centre!
    .or2 = That's the centre, { $name }!
    .full = { $name } reaches the centre! Think up a divisive question.
    .brief = { $name } reaches the centre!
headline-right = { $name } called it!
headline-wrong = { $name } misread the room
row-chose = The table chose
row-predicted = { $name } predicted
ask-conversation = {""}
    .teach = Talk it over. For another card, press Enter, or say { $wake }, we're ready.
    .shown = Talk it over

## The Quagmire

turn-centre =
    { $aim ->
        [win] { $name } is in the centre. Split the table to win!
       *[leave] { $name } is in the centre. Split the table to head for home!
    }
ask-dip = Quagmire. One, invent a question. Two, take a card.
    .full = Quagmire! Split the table to move ahead, or send someone back. One, invent a question. Two, take a card.
    .shown = { $name } is on a Quagmire
invent-a-question = invent a question
    .also = dip | make one up
take-a-card = take a card
ask-invent = Your question, { $name }. Then { press-enter }.
    .or1 = Let's hear it, { $name }. Then { press-enter }.
    .full = { $name }, tell the table your question, then { press-enter }.
    .teach = Both options must be awful, so no tea or coffee.
    .shown = { $name }, invent a question
ask-invent-first = { $name }, your first option. Would you rather...
    .full = { $name }, say your first option, then { press-enter } or say { $wake }. Would you rather...
    .teach = Both options must be awful.
    .shown = { $name }, invent a question: say the first option
ask-invent-second = Or...
    .full = Now the second, and end it the same way. Or...
    .shown = { $name }, say the second option
close-to-a-card = That's very close to one of my cards. You may want to object.
own-question = { $name }'s own question.
    .shown = { $name }'s own question
take = { number }:
recording = (a recording)
say-it-again = { $name } will have to say the question again.
the-first = the first one
the-second = the second one
ask-ballot = Secret vote. No talking.
    .or1 = Vote now, in silence.
    .or2 = Straight faces, and vote.
    .full = Secret vote, no talking. Press one or two. { then-enter }
    .shown = Vote in secret, with no talking
too-few-votes = One vote can't split, so we start that turn again.
unanimous = The votes are in. Everyone chose { $choice }, so { $name } stays put.
    .or1 = The votes are in. Everyone chose { $choice }. No move.
split = The votes are in. { $firsts } to { $seconds }. A split!
    .full = The votes are in. { $firsts } for the first, { $seconds } for the second. A split!
headline-split = The table is split!
headline-unanimous = Unanimous
ask-reward = { $name }, one, move ahead. Two, send someone back.
    .shown = { $name }, choose your reward
move-ahead = move ahead
    .also = advance | go forward | roll
send-someone-back = send someone back
ask-target = Who goes back? { $choices }
    .shown = Who goes back?
sent-back = It's { die }. Back you go, { $name }.
    .or1 = { die }, backwards. Sorry, { $name }.
    .or2 = { die }. Mind the step, { $name }.

## Objections

ask-offence = What's the charge? { $choices }
    .shown = What's the charge?
offence-preference = mere preference
offence-from-deck = taken from the deck
offence-heard-before = heard in an earlier game
withdraw = withdraw it
objection-withdrawn = Objection withdrawn.
ask-objection = The charge is: { $offence }. Vote in secret. One, guilty. Two, not guilty. { then-enter }
    .shown = The charge: { $offence }
guilty = guilty
not-guilty = not guilty
upheld = The verdict: guilty.
acquitted = The verdict: not guilty. The question stands.
tied =
    { $guilty ->
        [0] Too few votes to count, so the question stands.
       *[other] A tie, which means not guilty. The question stands.
    }
invent-again = Try another.
attempt-fails = The attempt fails, and { $name } stays put.
ask-mercy = { $name } is on probation, and at your mercy. { $choices }
    .shown = { $name } is on probation
forgive = forgive
demand-another = demand a new question
end-the-turn = end the turn
forgiven = You're forgiven, { $name }. Carry on.
turn-forfeit = No mercy. That's the end of your turn, { $name }.
next-quagmire = The next Quagmire: { $distances }.
quagmire-distance =
    { $steps ->
        [0] right here for { $names }
       *[other] { steps } for { $names }
    }
on-probation = On probation: { $names }.

## Help

rules-would-you-rather =
    On your turn, I read two awful options, and you secretly predict which the others will choose.
    They argue until they agree. If you were right, you roll and move towards the centre.
    On a Quagmire space you may invent a question instead. The others vote in secret, and if they
    disagree, you move ahead or send someone back.
    In the centre you must invent one. Split the table there, { centre-prize }.
rules-conversation = I read two awful options, and you talk them over. There are no turns and no scores. Enter brings the next card.
help-start = Press the number of a free start space. It decides which category you meet first.
help-prediction = Guess what the others will choose. Press one or two where no one can see, then Enter. Zero repeats the question, and minus skips it.
help-prediction-strict = The question is on your phone: guess what the others will choose. With no phone to hand, press plus, and I'll read it to everyone.
help-conversation = Talk freely. Enter brings another card, zero repeats this one, and star pauses.
help-debate = Talk freely. I only listen after { $wake }. Say that and then your choice, or press Enter. Plus adds a minute, slash says where we are, and star pauses.
help-consensus = Say your choice, or press one or two. Three flips a coin, and plus gives you another minute.
help-dip = One lets you invent a dilemma, and any split in the vote earns a roll. Two is an ordinary card.
help-invent = Make up two bad options that will divide the table. Say them aloud and press Enter, or type them on your phone. Plus gets you an idea.
help-ballot = When I call your name, press one or two, then Enter. Zero repeats the question, and plus passes the keypad on. To object, press star twice for the menu.
help-reward = One rolls the die for you. Two rolls it against someone else.
help-target = Say a name or a colour, or press their seat number.
help-objection = When I call your name, press one for guilty or two for not guilty, then Enter. A tie acquits.
