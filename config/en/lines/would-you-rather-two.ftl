# Would You Rather for two. KEY--two is said in place of KEY, and $other is the one to be read.

ask-prediction--two = { $name }, predict: one, { $first }. Two, { $second }.
    .full = { $name }, secretly predict what { $other } will choose. One, { $first }. Two, { $second }. { then-enter }
    .brief = { $name }, predict.
    .shown = { $name }, what will { $other } choose?
hide-prediction--two = { $name }, hide it: coin for { $first }, empty for { $second }. Ready?
    .teach = You'll need a coin, or any small thing.
    .full = { $name }, secretly predict what { $other } will choose. A coin in your fist for { $first }, an empty fist for { $second }. Fist on the table, then say { $wake }, ready.
    .brief = { $name }, predict. Ready?
    .shown = { $name }, hide a coin for { $first }, or nothing for { $second }
ask-debate--two = { $other }, { $first }, or { $second }?
    .teach = No hints, { $name }.
    .full = { $other }, think aloud, and be honest. Then say { $wake }, and { $first } or { $second }.
    .or1 = Your choice, { $other }. { $first }, or { $second }?
    .shown = { $other }, which would you rather?
ask-consensus--two = { $other }, what's it to be? One, { $first }. Two, { $second }.
    .shown = { $other }, which would you rather?
row-chose--two = { $other } chose
ask-dip--two = Quagmire. One, invent a question. Two, take a card.
    .full = Quagmire! Make up a question on which you two will disagree, and you move ahead or send { $other } back. One, invent a question. Two, take a card.
    .shown = { $name } is on a Quagmire
turn-centre-cards =
    { $aim ->
        [win] { $name } is in the centre. Read { $other } twice running to win!
       *[leave] { $name } is in the centre. Read { $other } twice running to head for home!
    }
reached-centre-cards = { $name } reaches the centre!
one-more-card = That's one. Now for the second.
    .or1 = One down, one to go.
    .brief = One more.
# For a game saved before the centre was settled on cards.
turn-centre--two =
    { $aim ->
        [win] { $name } is in the centre. Disagree with { $other } to win!
       *[leave] { $name } is in the centre. Disagree with { $other } to head for home!
    }
reached-centre--two = { $name } reaches the centre! Think up a question that you two will disagree on.
    .brief = { $name } reaches the centre!
ask-ballot--two = You both vote, in secret.
    .teach = House rule for two: you both vote, and it's a split if you differ.
    .full = No talking. One is the first option, and two is the second. { then-enter }
    .shown = Both vote in secret
hide-ballot--two = Both of you: coin for the first, empty for the second. Ready?
    .teach = House rule for two: you both vote, and it's a split if you differ. You'll see each other's vote.
    .full = A coin in your fist for the first option, or an empty fist for the second. Then say { $wake }, ready.
    .shown = Both hide a coin for the first option, or nothing for the second
unanimous--two = You both chose { $choice }, so { $name } stays put.
rules-would-you-rather--two =
    On your turn, I read two awful options, and you secretly predict which the other will choose.
    If you were right, you roll and move towards the centre.
    On a Quagmire space you may invent a question instead. By a house rule for two, you both vote,
    and if you differ, you move ahead or send the other back.
    In the centre, { centre-test-for-two }, { centre-prize }.
help-prediction--two = Guess what { $other } will choose. Press one or two where no one can see, then Enter. Zero repeats the question, and minus skips it.
help-hide-prediction--two = Guess what { $other } will choose. Out of sight, put a coin or any small thing in your fist for { $first }, or nothing for { $second }. Keep your fist on the table, and say { $wake }, ready.
