# What `explain` can explain. terms-GAME lists a game's terms, with | between. Each has a name for
# the menu, and a meaning. A meaning, like a game's rules, may have a form for --two or for --teams.
# Each variant is 1 if it is on, as in $out_and_back, and so is $on_cards if cards settle the centre.

title-explain = What shall I explain?
term-card = this card
nothing-to-explain = There's nothing to explain just now.
card-is-yours = That's all the card says. The rest is for the table to judge.
    .brief = The table decides.
cannot-answer = That one's beyond me. I can repeat, explain a word of the game, or help.
recap = { $rows }
recap-ahead = { $names } moved { steps }.
recap-back = { $names } went back { steps }.
nothing-to-recap = There's been no result yet.

# What newcomers ask about the evening as a whole. These are on no menu.
meaning-games = { rules-in-short } Fly High is the shorter. Or I can just read you cards.
meaning-privacy = Nothing you say leaves this machine.
meaning-needs = There's nothing to install or look at: I say it all aloud. Secrets go on the keypad or phones.
meaning-needs--hands = There's nothing to install or look at: I say it all aloud. You each need a coin, or any small thing.
meaning-players = Two to sixteen, and Fly High needs three. More than eight play in teams.
meaning-teams = A team shares one piece, and gives one prediction or answer.
meaning-length = Anything from about a quarter of an hour. Tell me how many minutes you have, and I'll fit the game to them.
meaning-children = I deal only family cards, unless you ask for adult ones.
meaning-children--adult = Adult cards are in. To take them out, say { $wake }, family cards only.
meaning-coin = A coin, or any small thing, stands for the first option, or for flies high. An empty hand stands for the other.

terms-would-you-rather = quagmire | zobber | prediction | centre | objection | probation
terms-fly-high = flies-high | leader | heart | roll | call

term-quagmire = Quagmire
meaning-quagmire = A Quagmire is a space where you may invent a question. If the others' votes split, you move ahead or send someone back.
meaning-quagmire--two = A Quagmire is a space where you may invent a question. You both vote, and if you differ, you move ahead or send the other back.
term-zobber = Zobber
meaning-zobber = The Zobber is whoever's turn it is. They predict what the others will choose, and give no hints.
meaning-zobber--two = The Zobber is whoever's turn it is. They predict what the other will choose, and give no hints.
meaning-zobber--teams = The Zobber is the team whose turn it is. They predict what everyone else will choose, and give no hints.
term-prediction = prediction
meaning-prediction = A prediction is your secret guess at what the others will choose. If it's right, you roll and move.
meaning-prediction--two = A prediction is your secret guess at what the other will choose. If it's right, you roll and move.
meaning-prediction--teams = A prediction is your team's secret guess at what everyone else will choose. If it's right, you roll and move.
term-centre = the centre
meaning-centre = The centre is where every path leads. Once there, you must invent a question that splits the table, { centre-prize }.
meaning-centre--two = The centre is where every path leads. Once there, you must { centre-test-for-two }, { centre-prize }.
centre-test-for-two =
    { $on_cards ->
        [1] predict two cards running
       *[0] invent a question on which you two disagree
    }
centre-prize =
    { $out_and_back ->
        [1] and then you head for home
       *[0] and then you win
    }
term-objection = objection
meaning-objection = You may object to an invented question that is mere preference, from the deck, or heard before. The others then vote on it.
meaning-objection--two = You may object to an invented question that is mere preference, from the deck, or heard before. You both vote, so it stands only if its author agrees.
term-probation = probation
meaning-probation = Probation is for reusing a question from an earlier game. The table may forgive it, demand another, or end the turn.
meaning-probation--two = Probation is for reusing a question from an earlier game. The other player may forgive it, demand another, or end the turn.
term-flies-high = flies high
meaning-flies-high = An answer flies high if the Leader says so, for any reason at all. High is no better than low: you move if your roll is called.
term-leader = the Leader
meaning-leader = The Leader asks the question, and secretly judges each answer. The Leader doesn't score, and changes every round.
meaning-leader--teams = The Leader is the team that asks the question, and secretly judges each answer. It doesn't score, and changes every round.
term-heart = a heart
meaning-heart = Your heart stands for your answer. The Leader secretly drops it into one of the two rolls.
meaning-heart--teams = Your team's heart stands for its one answer. The Leader secretly drops it into one of the two rolls.
term-roll = a roll
meaning-roll = In Fly High, the rolls are two hidden piles: flies high, and doesn't. In Would You Rather, a roll is one throw of the die.
term-call = the call
meaning-call = The last to answer calls one of the two rolls, and everyone in it moves a step.
