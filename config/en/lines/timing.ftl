## A game that fits the time

minutes = { duration-minutes }
time-limit = I'll wrap it up in about { minutes }.
no-time-limit = No time limit on the game, then.
title-which-limit = No limit on what?
limit-of-game = the game
    .also = the whole game
limit-of-debates = the debates
    .also = debate | the clock | the timer
limit-of-both = both
even-turns-take = Equal turns for everyone will take about { minutes }, so we'll stop there.
minutes-unusable = I can fit a game into one to { $most } minutes.
nothing-to-time = Just the cards has no end, so stop when you like.
last-round = Last round! After it, whoever's in front wins.
    .brief = Last round!
last-round--begun =
    { $turns ->
        [1] Last round, and this is its last turn!
       *[other] Last round, with { $turns } turns to go!
    } Then whoever's in front wins.
    .brief =
        { $turns ->
            [1] Last turn!
           *[other] Last { $turns } turns!
        }
last-round-off = The last round is called off.
last-round-stands = Someone has reached the goal, so this is still the last round.
ending-early = We'll finish early, as another round would not fit.
ending-late = We'll run about { minutes } over, so that everyone has as many turns.
last-question = Last round! It's only for { $names }, who missed one by leading. Then whoever's in front wins.
    .brief = Last round, for { $names }.
board-longer = There's time in hand, so the board is now { steps }.
round-goes-on = That's the goal, { $names }! We'll finish the round, so that it's fair.
    .brief = That's the goal, { $names }.
round-goes-on--fly-high = That's the goal, { $names }! One more question, so that it's fair.
    .brief = That's the goal, { $names }.
rules-time-limit = With a time limit, everyone has as many turns. If time runs out, whoever's in front wins.
time-is-up = And that's time.
in-last-round = This is the last round.
minutes-left = About { minutes } of play left.
command-time-limit = fit the time we have
entry-time-limit = fit the time we have
    .also = time limit
title-time-limit = How long have you got?
