## A game that fits the time

minutes = { duration-minutes }
time-limit = I'll wrap it up in about { minutes }.
no-time-limit = No time limit, then.
even-turns-take = Equal turns for everyone will take about { minutes }, so we'll stop there.
minutes-unusable = I can fit a game into one to { $most } minutes.
nothing-to-time = Just the cards has no end, so stop when you like.
last-round = Last round! After it, whoever's in front wins.
    .brief = Last round!
last-question = Last round! It's only for { $names }, who missed one by leading. Then whoever's in front wins.
    .brief = Last round, for { $names }.
board-longer = There's time in hand, so the board is now { steps }.
round-goes-on = That's the goal, { $names }! We'll finish the round, so that it's fair.
    .brief = That's the goal, { $names }.
round-goes-on--fly-high = That's the goal, { $names }! One more question, so that it's fair.
    .brief = That's the goal, { $names }.
time-is-up = And that's time.
in-last-round = This is the last round.
minutes-left = About { minutes } of play left.
command-time-limit = fit the time we have
entry-time-limit = fit the time we have
    .also = time limit
title-time-limit = How long have you got?
