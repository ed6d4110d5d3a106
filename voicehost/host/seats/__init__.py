"""Who is at the table. `roster.Roster` is the one way to change that."""
