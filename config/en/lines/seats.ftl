## What the roster says of a change, or of why it made none

joined-team = You're in { $team }.
new-teams = That changes the teams.
so-singles = That makes { $count }, so no more teams.
teams-unfit = That game won't work in these teams, so you'll each play for yourselves.
same-team = { $names } are in the same team.
already-away = { $name } is away already.
already-here = { $name } is here already.
last-seat = Someone has to stay.
name-colour = { $name } sounds like another seat's colour. Pick another name.
name-just-left = { $name } has only just left, and may be back. Pick another name.
keeps-old-name = This game has a { $wanted } already, so you're still { $name }.
no-room-in-game = That game is full, so { $name } will have to sit it out.
name-alike = { $name } sounds just like { $other }. Add an initial, or use a nickname.
name-unsayable = That's a name that I can't say, so I'll call you { $colour }.
    .full = That's a name that I can't say, so I'll call you { $colour }. The players menu can record it.

## Private cards

card-unseen = That card hasn't been read out. Predict on the phone, or press plus to hear it.
entry-read-aloud = read this card out
    .also = read it out | read it aloud

## Who may vote

vote-lapsed = The voters have changed, so a sealed vote no longer counts.
vote-again = We'll take that vote again, so that the count gives no one away.
turn-outdated = That changes how the centre is played, so this turn starts again.
sock-spoilt = That vote can't be counted now. Put the coins away unseen, and we'll take it again.
lone-voter = One voter can't split, so a team needs two people against it. Add a player, or play without teams.
title-lone-voter = One voter can't split, so the game will wait. Add a player, or have all but two step away.
struck-out = The table has thrown that question out. Think of another.
