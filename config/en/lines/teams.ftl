# For someone who asks who is in which team.

entry-teams = who's in which team
no-teams = There are no teams. It's everyone for themselves.
