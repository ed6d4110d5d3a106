## What would go

entry-erase-everything = erase everything
no-one-to-forget = There's no one at this table yet.
games-to-erase =
    { $count ->
        [0] no games
        [1] one unfinished game
       *[other] { $count } unfinished games
    }
sure-erase-game = Throw that game away for good?
sure-erase-table =
    Forget { $names } for good? That erases your names, your phones and { $games }.
    { $others ->
        [0] {""}
        [1] One game with other players stays.
       *[other] { $others } games with other players stay.
    }
sure-erase-everything =
    Erase everything for good, other groups' too? That's every name and phone, { $games },
    the voice settings, and which cards were heard or banned.

## Who may say so

second = I can't undo that, so a voice is not enough. To go ahead, { $way }. Or say no.
second-or-phones = I can't undo that, so it needs a yes on two phones, one of which has been in play for a whole turn. Or else { $way }.
second-by-key = press 1 on my own keypad
second-by-plug = unplug me within a minute, and plug me in again
asked-before-restart = Before I was switched off, I was asked this. { $question }
nothing-erased = Nothing is erased.

## What happened

game-ended-but-kept = Game over. It stays under unfinished games, in case anyone wants it.
    .brief = Game over.
erased-game = Thrown away.
erased-game--unsaved = It's off the list, but not erased from the disk. I'll keep trying until I'm switched off.
erased-table = Forgotten. Have we met?
erased-table--unsaved = You are not erased from the disk. I'll keep trying until I'm switched off.
erased-everything = All forgotten. Have we met?
erased-everything--unsaved = It is not erased from the disk. I'll keep trying until I'm switched off.
not-erased =
    I never erase what I can't read, so { $count ->
        [1] one damaged file is
       *[other] { $count } damaged files are
    } still in { $folder }.
