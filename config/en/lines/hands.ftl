# Secrets in the hand, for a table with nothing to press.
#   KEY--hands    is said in place of KEY while secrets are kept this way
#   KEY--shown    is said in place of KEY when the table has just told the host the secret
#   hide-KIND     asks for a secret to be hidden, and show-KIND asks what it was

## Hiding and showing

coin-in-hand = coin
    .also = coins | with a coin | with coins | it was a coin | I had a coin
empty-hand = empty
    .also = empties | no coin | without a coin | empty hand | empty hands | empty fist | nothing | it was empty | my hand's empty
what-it-was = it was { $label }
    .also = I predicted { $label } | I guessed { $label } | I had { $label }
guessed-right = I was right
    .also = I got it right | I guessed right | that's what I had | that's what I guessed | I had the same | I guessed the same | she guessed the same | he guessed the same | she got it right | he got it right
guessed-wrong = I was wrong
    .also = I got it wrong | I guessed wrong | I had the other one | I guessed the other one | I picked the other one | she got it wrong | he got it wrong
coins =
    { $count ->
        [0] no coins
        [1] one coin
       *[other] { $count } coins
    }
    .shown =
        { $count ->
            [0] no
            [1] one
            [2] two
            [3] three
            [4] four
            [5] five
            [6] six
            [7] seven
            [8] eight
            [9] nine
            [10] ten
            [11] eleven
            [12] twelve
            [13] thirteen
            [14] fourteen
            [15] fifteen
            [16] sixteen
           *[other] { $count }
        } { $count ->
            [1] coin
           *[other] coins
        }
nobody = nobody
    .also = no one | none | none of them | it's empty | it was empty
nobody-else = nobody else
    .also = no one else | nobody | no one | that's all | that's it
everyone = everyone
    .also = everybody | all | all of them
ask-anyone-else = { $names }. Anyone else?
miscount = That doesn't add up: { $count } of you voted. How many coins?
again-check = Give me the answer itself once more.
again-tally = Sorry, how many coins?
again-several = Sorry, who? Give me names or colours, or nobody, or everyone.

secrets-in-hands = From here on, secrets stay in your hands.
secrets-on-devices = From here on, secrets go on the keypad or phones.
sealed-ones-stay = What's sealed already still counts.
hidden-ones-stay = Keep what's hidden where it is. I'll ask for it.
no-devices-found = I haven't found either yet. To change back, say { $wake }, use our hands.
entry-hands = keep secrets in our hands
    .also = hands
entry-devices = use the keypad or phones
    .also = keypad | phones

undo-hide = hiding the secret
undo-show = what the hand held
undo-tally = the count
undo-list = the list of names
help-show = Open your hand, and say which option it stood for. Or just say coin, or empty.
help-tally = Tip out the sock, or if you are just two, open your hands. Then one of you says how many coins there are, such as: two coins.
help-list = Say all the names in one go, or their colours. Or say nobody, or everyone. On keys or a phone, pick one at a time.

## Would You Rather

hide-prediction = { $name }, hide it: coin for { $first }, empty for { $second }. Ready?
    .teach = You'll need a coin, or any small thing.
    .full = { $name }, secretly predict what the others will choose. A coin in your fist for { $first }, an empty fist for { $second }. Fist on the table, then say { $wake }, ready.
    .or1 = { $name }, predict. Coin for { $first }, empty for { $second }. Ready?
    .brief = { $name }, predict. Ready?
    .shown = { $name }, hide a coin for { $first }, or nothing for { $second }
# Once the table knows the prompt. The host goes on by itself, unless someone says "wait".
hide-prediction-in-passing = { $name }, coin for { $first }, empty for { $second }.
    .teach = From now on I won't wait for ready. Say wait, if you need longer.
    .or1 = { $name }, hide it: coin for { $first }, empty for { $second }.
    .brief = { $name }, predict.
hide-prediction-strict = { $name }, the question is on your phone. Coin for the first, empty for the second. Ready?
    .full = { $name }, the question is on your phone. Predict with a coin in your fist for the first option, or an empty fist for the second. Then say { $wake }, ready.
    .shown = { $name }, hide a coin for the first option, or nothing for the second
show-prediction = { $name }, open your hand. Which was it?
    .or1 = Open up, { $name }. Which was it?
    .or2 = { $name }, show us. Which was it?
    .brief = { $name }, which was it?
first--hands = {""}
predicted--shown = {""}
hide-ballot = No talking. Into the sock: a coin for the first, nothing for the second. Ready?
    .teach = Votes are secret, so find a sock or a bag.
    .full = No talking. Everyone else, put your fist in the sock. Leave a coin for the first option, or nothing for the second. Then say { $wake }, ready.
    .shown = In the sock, leave a coin for the first option, or nothing for the second
show-ballot = Tip it out. How many coins?
    .full = Tip out the sock. How many coins?
    .shown = How many coins? Each is a vote for the first option
show-ballot--two = One, two, three, open! How many coins?
    .shown = How many coins? Each is a vote for the first option
split--shown = { $firsts } to { $seconds }. A split!
unanimous--shown = All for { $choice }, so { $name } stays put.
hide-objection = The charge is: { $offence }. Into the sock: a coin for guilty, nothing for not. Ready?
    .full = The charge is: { $offence }. Put your fist in an empty sock or bag. Leave a coin for guilty, or nothing for not guilty. Then say { $wake }, ready.
    .shown = The charge: { $offence }. In the sock, leave a coin for guilty, or nothing for not guilty
show-objection = Tip it out. How many coins?
    .shown = How many coins? Each is a vote for guilty
hide-objection--two = The charge is: { $offence }. Both of you: coin for guilty, empty for not. Ready?
    .full = The charge is: { $offence }. A coin in your fist for guilty, or an empty fist for not guilty. Then say { $wake }, ready.
    .shown = The charge: { $offence }. Both hide a coin for guilty, or nothing for not guilty
show-objection--two = One, two, three, open! How many coins?
    .shown = How many coins? Each is a vote for guilty

ask-debate--hands = { $time }. Argue!
    .or1 = { $time }. Fight it out.
    .or2 = { $time }. Go!
    .or3 = { $time }. Make your case.
    .or4 = { $time }. Discuss.
    .or5 = { $time }. Keep it civil.
    .or6 = { $time }. Off you go.
    .or7 = { $time }. Choose your misery.
    .or8 = { $time }. Pick a side.
    .teach = No hints, { $name }. The rest of you must agree, with no extras to make an option easier.
    .full = You have { $time }. When you agree, say { $wake }, and then { $first } or { $second }.
    .brief = You have { $time }.
    .shown = Argue it out
ask-conversation--hands = {""}
    .teach = Talk it over. For another card, say { $wake }, we're ready.
    .shown = Talk it over
ask-invent--hands = { $name }, tell the table your question, then say { $wake }, ready.
    .teach = Both options must be awful, so no tea or coffee.
    .shown = { $name }, invent a question
ask-invent-first--hands = { $name }, your first option. Would you rather...
    .full = { $name }, say your first option, and then { $wake }. Would you rather...
    .teach = Take your time. Both options must be awful.
    .shown = { $name }, invent a question: say the first option
help-hide-prediction = Guess what the others will choose. Out of sight, put a coin or any small thing in your fist for { $first }, or nothing for { $second }. Keep your fist on the table, and say { $wake }, ready.
help-hide-prediction-strict = The question is on your phone. If that has died, say { $wake }, read it out.
help-hide-ballot = Everyone starts with a coin in their fist. In turn, put it in one sock or bag. Leave the coin for the first option, or keep it hidden for the second. Then say { $wake }, ready. Two players just use their fists.
help-hide-objection = Everyone starts with a coin in their fist. In turn, put it in one sock or bag. Leave the coin for guilty, or keep it hidden for not guilty. Then say { $wake }, ready. Two players just use their fists.
help-hide = Out of sight, put a coin in your fist for the first option, or nothing for the second. When every fist is on the table, say { $wake }, ready.
help-debate--hands = Talk freely. I only listen after { $wake }. Say that, and then your choice, or more time, or pause.
help-consensus--hands = Say your choice, or flip a coin, or more time.
help-conversation--hands = Talk freely. Say { $wake }, and then: we're ready, for another card, or repeat, or pause.
help-invent--hands = Make up two bad options that will divide the table. Say them aloud, and then { $wake }, ready.
help-start--hands = Say the category that you'd like to meet first.
help-target--hands = Say a name or a colour.
rules-conversation--hands = I read two awful options, and you talk them over. There are no turns and no scores. Say { $wake }, we're ready, for the next card.

## Fly High

hide-verdict = { ask-verdict }
    .teach = Answers needn't be true. { $leader }, for each, hide a coin if it flies high, or nothing if it doesn't. Neither is better.
    .full = { $name }, your answer.
    .or1 = { ask-verdict.or1 }
    .or2 = { $name }?
    .brief = { $name }.
    .shown = { $name } answers. { $leader }, hide a coin if it flies high
show-verdict =
    { $key ->
        [1] { $name }, who flew high?
       *[2] { $name }, who didn't fly high?
    }
    .full =
        { $name }, show us. { $count ->
            [1] Who
           *[other] Of { $names }, who
        } { $key ->
            [1] flew high?
           *[2] didn't fly high?
        } { $count ->
            [1] { $names }, or nobody?
           *[other] Give me all the names, or nobody, or everyone.
        }
lifted--shown = Up you go, { $names }!
    .or1 = Up you go!
    .or2 = One step on for you.
    .or3 = That's worth a step.
    .or4 = Forward, march!
    .or5 = Move along by one.
    .brief = {""}
lifted-empty--shown = Then nobody moves.
    .brief = {""}
help-hide-verdict = Answer aloud when I call your name, or say { $wake }, pass. The Leader hides a coin if it flies high, or nothing if it doesn't: under a cup for each player, say. I go on when you've finished, or at { $wake }, ready.
ask-question-private--hands = Pick on your phone.
    .full = { $name }, pick a question on your phone.
help-question-private--hands = The three questions are on the Leader's phone. If that has died, say { $wake }, read them out.
help-question--hands = Say one, two or three. Say repeat to hear them again, or skip for another card.
help-call--hands = Say flies high, or doesn't fly high. Everyone in that roll moves a step.

## With no keys to mention

hello--hands = Hello!
ask-sound-check--hands = If you hear me, say ready.
    .shown = Can you hear me?
ask-confirm--hands = { $question }
offer--hands = { $label }?
offer-last--hands = Or { $label }?
ask-name--hands = { $name }, say your name.
    .shown = { $name }, say your name
name-recorded--hands = Got it, { $name }.
    .full = Got it, { $name }. When you tell me who, say { $colour }.
ask-paused--hands = Paused.
    .full = Paused. To go on, say { $wake }, resume.
    .shown = Paused
ask-idle--hands = I'll nap. Say { $wake } to wake me.
    .shown = Napping
warning--hands =
    { $seconds ->
        [60] One minute.
       *[other] { $seconds } seconds.
    }
    .full =
        { $seconds ->
            [60] One minute.
           *[other] { $seconds } seconds. You can ask me for more time.
        }
nudge-one--hands = { $names }, it's with you. Start with { $wake }.
nudge-table--hands = Ready when you are. Start with { $wake }.
keys-for-choices--hands = Let's try numbers. Say { $wake }, and then the number. { $choices }
keys-for-enter--hands = To go on, say { $wake }, we're ready. Or ask me for help.
offer-keys--hands = My mistake.
help-menu--hands = Say { $wake }, and then your choice or its number. You can also say repeat, or go back.
help-count--hands = Say { $wake }, and then how many of you there are, up to sixteen.
help-confirm--hands = Say yes or no.
help-paused--hands = Say { $wake }, and then resume, or menu, or scores, or undo.
no-address--hands = The phone pages are off, or there's no network. You can do everything by voice.
