## How each request is named, on a button and in "Did you say...?"

command-less-time = less time
command-timer = change the debate timer
command-timer-off = turn the clock off
command-timer-on = turn the clock on
command-wait = wait
command-save-game = save this game for later
command-rematch = rematch
command-goodbye = goodbye
command-more-choices = more choices
command-close-door = close the door to new phones
command-open-door = open the door to new phones
command-set-up = set up a new game
command-join = someone is joining
command-leave = someone is leaving
command-away = someone is stepping away
command-back = someone is back
command-name = give a name
command-who-plays = who's playing
command-teams = who's in which team
command-read-aloud = read this card out
command-adult-cards = add adult cards
command-family-cards = family cards only
command-add-question = add a question
command-keep-question = keep that question
command-how-to-add = how to add questions
command-spark = give me an idea
command-pass = pass
command-no-replays = don't play us back
command-replays = play our answers back
command-forget-me = forget me
command-forget-us = forget us
command-erase-everything = erase everything
command-sound-check = can you hear me
command-about-host = who are you
command-about-memory = what do you remember
command-about-language = which languages
command-about-volume = how loud are you
command-about-wake = what to call you

## In place of "Did you say...?", when the request names people

you = you
check-set-up = { $names }?
check-name = { $names }, is it?
check-join = Shall I deal { $names } in?
check-leave = Shall I take { $names } out of the game?
check-away = Shall I keep a place for { $names }?
check-back = Shall I deal { $names } back in?

## People

ask-newcomer = Who's joining?
    .shown = The new player's name
no-one-called = I have no one called { $name }.
title-who-is = Which of you is { $name }?
hello-again = Hello, { $name }.
who-plays = { $names }.
who-is-away =
    { $count ->
        [1] { $names } is away.
       *[other] { $names } are away.
    }
no-one-plays = No one yet.

## Setting up, and stopping

what-can-be-set = Tell me the players, the game, its length, the clock or one of my decks. The menu has the rest.
deck-noun = questions
    .also = cards | deck | pack
sure-new-game = Put this game aside, and start another?
nothing-to-replay = There's no game to play again.
goodbye = Goodbye!
ask-idle-after-goodbye = {""}
    .teach = Say { $wake } to wake me.
    .shown = Napping
no-more-choices = That's all there is.
no-hurry = Take your time.
    .or1 = No hurry.
no-hurry-to-hide = Take your time.
    .full = Take your time. Then say { $wake }, ready.
sure-read-aloud = Read it to everyone?
no-card = There's no card just now.

## The clock

added = { $time } more.
game-has-no-clock = { $game } has no clock.
undo-less-time = cutting the time short

## A player's own question

ask-invent-whole = Your question, { $name }?
    .full = { $name }, ask your question. Would you rather...
    .teach = Both options must be awful.
    .shown = { $name }, invent a question
heard-half = Or...
heard-question = Would you rather, one, { $first }, or two, { $second }?
    .full = Would you rather, one, { $first }, or two, { $second }? Is that right?
question-scratched = Scratch that.
again-dictated = I can't make that out. Try it in short pieces, or say { $wake }, ready, to go on without.

## After two misses, for a table that has no keypad

keys-for-count = My ears aren't up to it. Press how many you are.
keys-for-count--keys = { keys-for-count }
keys-for-count--hands = Let's try a number. Say { $wake }, and how many you are.
keys-for-choices--keys = { keys-for-choices }
keys-for-choices--phones = My ears aren't up to it. Tap it on a phone, or say the number. { $choices }
keys-for-enter--keys = { keys-for-enter }
keys-for-enter--phones = My ears aren't up to it. Try the buttons on a phone.

## About the host

about-host = I'm { host-name }, a program on this machine. I host Would You Rather and Fly High, with no internet.
about-memory = I keep your names, wins, own questions and unfinished games, on this machine only. I keep none of your talk. To erase your names, say forget us.
about-language = I only speak English.
about-volume = My voice is at { $level } out of { $most }, and the speaker has its own level. Say louder, or quieter.
about-wake = I answer to { $wake }. That can be changed in my settings file, but not by voice.
meaning-conversation = Just the cards has no turns and no scores. I read two awful options, and you talk them over.
meaning-would-you-rather = In Would You Rather, you predict which of two awful options the table will choose.
meaning-fly-high = In Fly High, you give silly answers, and guess how the Leader judged them.
