## Tables that the host has met before. At most two of the regular-* lines are said in an evening.

regulars-greeting = Good to see you again, { $names }.
    .brief = Welcome back.
regulars-newcomers = And welcome, { $names }.
    .brief = {""}
same-regular = Is { $name } the { $regular } who has played here before?
you-all = all of you
this-table = this table
# $weekday is from 1 for Monday, or 0 if the wins were not a week apart.
regular-days =
    { $name }, you've won { $count } { $weekday ->
        [1] Mondays
        [2] Tuesdays
        [3] Wednesdays
        [4] Thursdays
        [5] Fridays
        [6] Saturdays
        [7] Sundays
       *[0] evenings
    } running.
regular-games = { $name }, you've won { $count } games in a row.
regular-reads = Careful: { $name } has read { $other } rightly { $right } times in { $of }.
regular-most-wins = { $name } holds the record here, with { $count } wins.
regular-champion = { $name }, you won last time. No pressure.
regular-first-win = That's your first win at this table, { $name }!
regular-milestone = That makes { $count } wins at this table, { $name }.

title-known-tables = Who is it tonight?
new-table = someone new
    .also = new players | none of them | no | neither
known-table = { $names }
known-table-large = { $names }, with { $others } more

## Forgetting one person

entry-forget-one = forget one person
    .also = forget me
title-forget-one = Who shall I forget?
nobody-to-forget = I have nobody's name to forget.
not-known = I know no one called { $name }.
same-person = There's also a { $name } who plays with { $others }. Is that the same one?
sure-erase-person = Forget { $names } for good? That erases the name, the phone, and every win and streak.
erased-person = Forgotten.
erased-person--unsaved = That is not erased from the disk. I'll keep trying until I'm switched off.
goes-by-colour = That seat is { $name } from now on.
