# What the host says in any game, in Fluent. A line may have other forms, as attributes:
#   .teach        said before it, the first time only
#   .full         said instead, the first two times
#   .or1, .or2    other wordings, used in turn
#   .brief        said instead after "less talk"; {""} is silence
#   .also         for a choice: other ways to say it, with | between
#   .shown        what a screen shows above the buttons
# A line KEY--VARIANT takes the place of KEY in some games and at some tables; see hands.ftl.
# Start a line with a short sentence where you can: the voice renders a sentence at a time.

## Pieces of sentences

host-name = Voicehost
list = { $most } and { $last }
no-one = no one
yes = yes
no = no
more = more choices
    .also = more | something else
team = Team { $colour }
team-member = { $colour } { $number }
colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
colour-purple = Purple
colour-orange = Orange
colour-pink = Pink
colour-silver = Silver
mark-dot = dot
mark-colon = colon

number =
    { $number ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
       *[other] { $number }
    }
nth =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
       *[8] eighth
    }
choice = { number }, { $label }.
# The same, in a menu that reads out only its likeliest entries.
offer = { choice }
offer-last = { choice }

steps =
    { $steps ->
        [one] one step
       *[other] { $steps } steps
    }
# $by is "phones" in a prompt to a table where no one uses the keypad.
then-enter =
    { $by ->
        [phones] {""}
       *[keys] Then Enter.
    }
press-enter =
    { $by ->
        [phones] tap Done
       *[keys] press Enter
    }
untimed = no time limit
duration-minutes =
    { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    }
duration-seconds =
    { $seconds ->
        [one] one second
       *[other] { $seconds } seconds
    }
duration-both = { duration-minutes } and { duration-seconds }

## Sounds, as they are printed and captioned

sound-listening = Listening
sound-sealed = Sealed
sound-warning = Warning
sound-time-up = Time up
sound-error = Not accepted
sound-tick = Tick
sound-fanfare = Fanfare

## Play

welcome = Welcome. It's { $game }, with { $names }.
    .brief = { $game }.
old-game-kept = Your unfinished game stays saved.
sealed = Sealed.
    .brief = {""}
# Between one voter or answer and the next, where the chime soon says enough.
sealed-one-of-many = {""}
    .full = Sealed.
read-back = { $label }.
reopened = Scratch that. Which is it?
pad-to = { $name }.
    .full = Keypad to { $name }.
pad-for = That's { $name }'s vote. Enter seals it.
on-keypad = { $names } will use the keypad.
missed-result = You missed the result.
result-row = { $title }: { $value }.
waiting-for = Waiting for { $names }.
choose-first = Press one or two first, then Enter.
second-digit = One. Press Enter, or a second digit.
too-high-tally = Only { $count } of you voted.
cleared = Cleared. Choose again.
warning =
    { $seconds ->
        [60] One minute.
       *[other] { $seconds } seconds.
    }
    .full =
        { $seconds ->
            [60] One minute.
           *[other] { $seconds } seconds. Plus gets you more.
        }
time-up = Time's up!
nudge-one = { $names }, it's with you. Zero repeats, nine helps.
nudge-table = Ready when you are. Zero repeats, nine helps.
nudge-voters = Still waiting for { $names }. Plus passes the keypad on, and the menu can carry on without someone.
turn-void = That turn is void, and its secrets go unread.
joiners-in = Dealing in { $names }.

## Where everyone stands

standings = { $places }
place =
    { $left ->
        [0] In { nth } place, { $names }, in the centre.
       *[other] In { nth } place, { $names }, { $left } to go.
    }
all-level = All level, { $left } to go.
whose-turn = It's { $name }'s turn.
no-turn = It's no one's turn just now.
time-left = { $time } left.
no-clock = The clock isn't running.
no-scores = There are no scores just now.
wins =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win together!
    }
won = The game went to { $names }.
times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }

## When the host did not catch it

again = Sorry, once more?
    .or1 = I missed that. Again?
again-options = Sorry, was that { $first }, or { $second }?
keys-for-choices = My ears aren't up to it. Try the keys. { $choices }
keys-for-enter = My ears aren't up to it. Enter goes on, and nine is help.
offer-keys = My mistake.
    .full = My mistake. The keys work too.
secrets-by-key = Not out loud! This one goes on the keypad or a phone.
    .full = Not out loud! This one goes on the keypad or a phone. If you have neither, say { $wake }, use our hands.
did-you-say = Did you say { $words }?
check-answer = { $label }?
no-abstaining = Nice try. You have to pick one.
    .or1 = No wriggling out. One or the other.
name-unknown = For { $name }, say { $colour }, or seat { $number }.
    .teach = There's a name here that I can't pick out by ear.

## Commands

command-repeat = repeat
command-help = help
command-scores = scores
command-whose-turn = whose turn
command-time-left = time left
command-more-time = more time
command-pause = pause
command-resume = resume
command-skip = skip
    .shown = skip this card
command-undo = undo
command-ready = we're ready
command-louder = louder
command-quieter = quieter
command-faster = faster
command-slower = slower
command-less-talk = less talk
command-more-talk = more talk
command-objection = objection
command-end-game = end game
command-menu = menu
command-rules = explain the game
command-address = how to join
command-players = change players
command-carry-on = carry on without someone
command-never-again = never ask that again
command-explain = explain a word
command-recap = what just happened
entry-explain = { command-explain }
entry-recap = { command-recap }
command-hands = keep secrets in our hands
command-devices = keep secrets on the keypad or phones
command-neither = neither
command-wrong = that's wrong

did-skip = Skipped.
did-objection = Objection!
did-more-time = One more minute.
did-more-time-untimed = Back to the debate.
did-louder = Louder.
did-quieter = Quieter.
did-faster = Faster.
did-slower = Slower.
did-less-talk = Less talk.
did-more-talk = Back to my chatty self.
at-limit = That's as far as it goes.
cannot-skip = There's no card to skip just now.
cannot-objection = You can only object to an invented question, before the votes are read.
cannot-more-time = The clock isn't running.
press-again-to-skip = A secret is sealed. Press minus again to skip the card.
banned = Gone for good. The cards menu can bring it back.
last-card = That's the only card left, so I'm keeping it.
carried-on = Carrying on without { $name }.
not-paused = We're not paused.
no-game = There's no game going on.

nothing-to-undo = There's nothing to undo.
undone = Undone: { $what }.
undone-revealed = Undone. That secret is out, so the turn starts afresh.
undo-start = the choice of start space
undo-prediction = { $name }'s prediction
undo-debate = the end of the debate
undo-consensus = the table's answer
undo-dip = the Quagmire choice
undo-invent = the invented question
undo-ballot = { $name }'s vote
undo-reward = the choice of reward
undo-target = who gets sent back
undo-offence = the charge
undo-objection = the last step of the objection
undo-mercy = the sentence
undo-question = the pick of question
undo-verdict = the last heart
undo-call = the call
undo-skip = the skip
undo-never-again = throwing that card away
undo-more-time = the extra minute
undo-carry-on = carrying on without { $name }
undo-join = { $name } joining
undo-away = { $name } stepping away
undo-back = { $name } coming back
undo-leave = { $name } leaving
undo-go-on-short = playing on without them
undo-swap = the swap
undo-order = the new seat order

## Phones. `enter` labels the button that stands for the Enter key.

enter =
    { $kind ->
        [debate]
            { $shortcuts ->
                [2] next card
               *[other] we're ready
            }
        [paused] resume
        [idle] wake up
        [sound-check] I hear you
       *[other] done
    }
phone-seated = { $name } is on a phone.
take-over = Hold on. A new phone wants { $name }'s seat. Is that right?
already-seated = This phone already has a seat.
no-seat = Take a seat first.
seats-changed = The seats have changed. Try again.
stale = The game has moved on, so that didn't count.
vote-is-in = Your vote is already sealed.
not-your-move = That isn't yours to answer.
no-such-choice = That isn't one of the choices.
not-now = That can't be done just now.
ask-later = The table has just been asked. Try again in a minute.
options-needed = Write both options, each in { $most } characters or fewer.
too-long = That's too long. Keep each option to { $most } characters.
address = On a phone on this network, go to { $address }. The code is { $code }.
no-address = The phone pages are off, or there's no network. The keypad does everything.

# The category of a card, where nothing is predicted.
topic = { $category }.
