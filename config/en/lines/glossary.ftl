# What `explain` can explain. terms-GAME lists a game's terms, with | between. Each has a name for
# the menu, and a meaning.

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
meaning-length = Anything from about a quarter of an hour. Tell me how many minutes you have, and I'll fit the game to them.
meaning-children = I deal only family cards, unless you ask for adult ones.
meaning-children--adult = Adult cards are in. To take them out, say { $wake }, family cards only.
meaning-coin = A coin, or any small thing, stands for the first option, or for flies high. An empty hand stands for the other.

terms-would-you-rather = quagmire | zobber | prediction | centre | objection | probation
terms-fly-high = flies-high | leader | heart | roll | call

term-quagmire = Quagmire
meaning-quagmire = A Quagmire is a space where you may invent a question. If the others' votes split, you move ahead or send someone back.
term-zobber = Zobber
meaning-zobber = The Zobber is whoever's turn it is. They predict what the others will choose, and give no hints.
term-prediction = prediction
meaning-prediction = A prediction is your secret guess at what the others will choose. If it's right, you roll and move.
term-centre = the centre
meaning-centre = The centre is where every path leads. Once there, you must invent a question that splits the table.
term-objection = objection
meaning-objection = You may object to an invented question that is mere preference, from the deck, or heard before. The others then vote on it.
term-probation = probation
meaning-probation = Probation is for reusing a question from an earlier game. The table may forgive it, demand another, or end the turn.
term-flies-high = flies high
meaning-flies-high = An answer flies high if the Leader says so, for any reason at all. High is no better than low: you move if your roll is called.
term-leader = the Leader
meaning-leader = The Leader asks the question, and secretly judges each answer. The Leader doesn't score, and changes every round.
term-heart = a heart
meaning-heart = Your heart stands for your answer. The Leader secretly drops it into one of the two rolls.
term-roll = a roll
meaning-roll = In Fly High, the rolls are two hidden piles: flies high, and doesn't. In Would You Rather, a roll is one throw of the die.
term-call = the call
meaning-call = The last to answer calls one of the two rolls, and everyone in it moves a step.
