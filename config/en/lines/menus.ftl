## The shape of a menu

menu = { $title } { $choices }
    .shown = { $title }
ask-confirm = { $question }
    .full = { $question } One, yes. Two, no.
entry-go-on = go on
    .also = continue | done | back to the game

## The lobby

hello = Hello! Answer aloud, or by key.
    .brief = Hello!
ask-sound-check = Press Enter, or say ready, if you hear me.
nothing-saved = There's no saved game to go on with.
saved-game = { $game }, with { $names }
offer-saved = You have an unfinished game of { $game }. Go on with it?
more-saved = Your other unfinished games are in the list of games.
same-table = Last time it was { $names }. Same table?
ask-count = How many are playing?
ask-who = Who's playing? Names, or a number.
    .shown = How many are playing?
ask-who--hands = Who's playing?
    .shown = How many are playing?
ask-who-else = Who else?
    .full = Who else? Or say, that's everyone.
    .shown = How many are playing?
name-taken-back = No { $name }, then.
all-here = that's everyone
    .also = that's everybody | that's all | that's it | that's all of us | nobody else | no one else | nobody | no one
seated = { $names }.
ask-speaker = { $names }. And your name?
    .shown = What's your name?
just-me = just me
    .also = only me | on my own
a-crowd = more than sixteen
too-high-count = Sixteen is my limit. Share seats in pairs, or split into two tables.
who-is-who = You're { $first }. To your left: { $rest }.
team-of = { $count } { $colour }
teams-round-the-table = Teams, from you leftwards: { $teams }. Swap chairs freely.
equal-teams = Teams of { $count }, from you leftwards: { $teams }. Swap chairs freely.
so-teams = That makes { $count }, so it's teams.
may-swap = To swap, say { $wake }, change players.
entry-give-names = give your own names
    .also = names | give our names
ask-name = { $name }, say or type your name, then Enter.
    .shown = { $name }, say your name
ask-name-typed = { $name }, type your name, then Enter.
    .shown = { $name }, type your name at the keyboard
ask-name-spelt = { $name }, what's your name?
name-recorded = Got it, { $name }.
renamed = { $before } is now { $name }.
name-empty = A name needs a letter or a digit.
name-long = A name can have { $most } characters at most.
name-taken = Someone here already goes by { $name }. Claim that seat, or add an initial to the name.
join-hint = {""}
    .teach = For phones: { $wake }, how do I join.
title-game = Which game?
# For a table with nothing to press. The title says why a game is missing, if one is.
ask-game = { $most }, or { $last }?
    .shown = { $title }
ask-game--titled = { $title } { ask-game }
    .shown = { $title }
game-chosen = { $game } it is.
length-chosen = A { $length } one.
title-game-in-teams = To change teams, say swap. Which game?
title-few =
    { $count ->
        [1] The games need company, but I can read you cards.
       *[other] { $needs }
    }
game-needs = { $game } needs { $fewest }.
entry-saved-games = unfinished games
title-saved = Which one?
title-saved-game = What shall we do with it?
entry-discard = throw it away
title-setup = { $plan }.
title-planned = About { $minutes } minutes.
ask-begin = { $game }, about { $minutes } minutes?
    .full = { $game }, about { $minutes } minutes. Start, or hear the rules?
    .shown = { $game }, about { $minutes } minutes
ask-begin-untimed = { $game }. Shall we start?
entry-start = start
    .also = begin | let's play
entry-rules = explain the game
    .also = hear the rules
entry-length = change the length
entry-variants = variants
entry-practice = practice ballot
too-few-players = There aren't enough here for that. { $game } needs { $fewest } players or teams.
no-teams-in-game = That game isn't played in teams, and takes eight players at most.
no-cards = There are no cards for { $game } in these decks at this rating. Choose another deck or rating.

length = { steps }, about { $minutes } minutes
title-length = How long?
length-entry = { $name }: { $length }
    .also = { $name }
length-quick = quick
    .also = short | shorter | shorten | shortish | quicker | shortest | quickest | quickish | quickie | little game | little one | fast | speedy | brief | too long | less time
length-standard = standard
    .also = normal | regular | medium | ordinary | usual length
length-long = long
    .also = longer | longest | lengthen | full length | too short | too quick | too fast | too tight | more time
custom = custom
steps-change =
    { $by ->
        [1] longer
        [5] a big jump
       *[other] shorter
    }

title-variants = Variants.
switch =
    { $on ->
        [1] stop { $name }
       *[0] { $name }
    }
variant-out-and-back = out and back
    .also = there and back
variant-out-and-back-on = Out and back: get out of the centre, and the first one home wins.
variant-out-and-back-off = The centre is the goal again.
variant-choose-starts = choosing start spaces
    .also = choose starts | choose our start | own start
variant-choose-starts-on = You'll each choose a start space.
variant-choose-starts-off = I'll deal the start spaces.
variant-strict = strict play
    .also = strict
variant-strict-on = Strict play: if you have a phone, you predict before the table hears the question.
variant-strict-off = Everyone hears the question first.
variant-teams = teams
    .also = team play | in pairs
clock-timed = the clock
    .also = timer | debates | debate | rounds | a round | per round | a turn | per turn | a card | per card | a question | per question | each | to argue | to decide | to talk | to discuss | for arguing | for talking | for discussing | for discussion
clock-untimed = no clock
    .also = no timer | untimed | without the clock | without the timer | without a timer | the clock off | the timer off | no time limit | no countdown | not timed | not be timed | don't want to be timed | no wish to be timed | don't time us
variant-of-other = That variant is only for { $game }.
ask-teams = How many teams? Two to eight.
ask-team-size = How many in Team { $colour }? One to { $most }.
teams-too-small = There are { $count } of you, so that leaves someone out.
team-is = { $team } is { $names }.
too-many-for-singles = There are more than eight of you, so it has to be teams.

title-again = What now?
entry-rematch = rematch
    .also = play again | same again | again
entry-other-game = another game
the-other-game = other game
entry-stop-for-now = stop for now
    .also = stop there | we're done | we're finished | no more | no thanks | that's enough | that's all
ask-again = Play again, another game, or stop there?
    .shown = { title-again }
ask-idle = I'll nap. Say { $wake }, or press a key, to wake me.
    .shown = Napping
ask-idle-silent = {""}
    .shown = Shutting down

## Saved games

resumed = Welcome back to { $game }.
already-sealed = I still have the votes of { $names }.
decks-missing = That game's decks are gone, so I'll use the others.
adult-card-put-back = The card in play was for adults, so here's another. To get it back, add adult cards from the menu, and undo.
banned-card-put-back = You asked me never to read that card, so here's another.
goodbye-saved = The game is saved. Goodbye!
put-away = Saved. It's with your unfinished games.
sure-end-game = End this game, with no winner?
game-ended = Game over.

## Pause and the menu

ask-paused = Paused.
    .full = Paused. Press Enter, or say { $wake }, resume. Star opens the menu.
    .shown = Paused
title-menu = Menu.
entry-players = change players
entry-voice = my voice
entry-objection = objection
entry-cards = cards
entry-timer = debate timer
entry-help = rules and help
entry-stop = stop playing
title-voice = My voice.
title-timer = How long for a debate?
timer-set = Debates will have { $time }.
# The debate is about to be put again, with its new time.
timer-set--now = Done.
title-cards = Cards.
entry-skip = skip this card
entry-never-again = never ask this again
entry-unban = bring cards back
sure-adult = Adult cards are darker and cheekier. Is everyone here a grown-up who wants them?
rating-adult = Adult cards are in, for tonight only.
rating-family = Family cards only.
no-family-cards = These decks have no family cards.
title-unban = Bring back which?
all-of-them = all of them
unbanned =
    { $count ->
        [one] It's back in the box.
       *[other] { $count } cards are back in the box.
    }
title-help = Help.
entry-keys = what the keys do
entry-address = how to join by phone
ask-practice = Practice ballot. Press one or two, then Enter, or vote on your phone. I'll say what I got.
    .shown = Practice ballot: this one will be read out
practised = That vote was: { number }. In a game I'd keep it secret. Try another?
title-stop = Stop playing.
entry-end-game = end this game
entry-power-off = shut down
sure-power-off = Shut down? Any game is saved.
powering-off = Good night. Give me twenty seconds before you pull the plug.

## Seats

title-players = Players.
entry-come-back = someone is back
entry-add-player = add a player
entry-step-away = someone steps away
entry-leave = someone leaves for good
entry-name-player = name a player
entry-order-seats = put the seats in order
entry-carry-on = carry on without a voter
entry-use-keypad = move someone to the keypad
entry-swap = swap two players
    .also = swap
title-swap = Who's changing team?
title-swap-with = With whom?
swapped = { $names } change places.
title-keypad = Who's moving to the keypad?
title-neighbour = Who has the new player on their left?
title-team = Which team?
new-team = a new team
title-away = Who's stepping away?
title-back = Who's back?
title-leave = Who's leaving?
title-name = Whose name?
title-left-of = Who's on { $name }'s left?
title-carry-on = Carry on without whom?
sure-leave = Take { $name } off the board?
table-full = The table is full.
joined-now = Welcome, { $name }.
joined-next-turn = Welcome, { $name }. You're in from the next turn.
joined-now--after = Welcome, { $name }. You're after { $neighbour }.
joined-next-turn--after = Welcome, { $name }. You're in after { $neighbour }, from the next turn.
is-away = I'll keep { $name }'s place.
is-back = Welcome back, { $name }.
has-left = Goodbye, { $name }.
seats-are = Clockwise, it's { $names }.
title-short-handed = Too few are here to go on, so the game will wait.
entry-go-on-short = play on as we are
    .also = play on | just the two of us
entry-conversation = just the cards

## Help

rules-in-short = In Would You Rather, you predict which of two awful options the table will choose. In Fly High, you give silly answers, and guess how the Leader judged them.
help-menu = Say your choice, or press its number. Zero repeats the choices, and dot goes back.
help-who = Say your names, going round the table, or how many of you there are, up to sixteen. You can add the game, and how long you have.
help-count = Say or press how many of you there are, up to sixteen. At a keyboard, you can type your names instead, with commas between them. Any other key says what it does.
help-confirm = Say yes or no. Or press one for yes, two for no.
help-paused = Enter goes on. Star opens the menu, slash says where we are, and dot undoes the last decision.
help-name = Say or type the name, then press Enter. Enter alone leaves it as it is.
help-practice = Press one or two, then Enter. Dot goes back.
all-keys =
    One to eight choose, and Enter seals a secret or goes on. Zero repeats, and nine helps.
    Dot undoes. Slash says where we are. Star pauses, and again opens the menu.
    Minus skips a card, and plus adds a minute.
key-digit = { $key }. That picks choice { $key }, when there is one.
key-enter = Enter. In a game, it seals a secret or goes on. Here, press a number.
key-slash = Slash. In a game, it says whose turn it is, the time and the scores.
key-minus = Minus. In a game, it skips the card.
key-plus = Plus. In a debate, it adds a minute.
in-one-caption = { $lines }
