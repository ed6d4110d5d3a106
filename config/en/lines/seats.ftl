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
