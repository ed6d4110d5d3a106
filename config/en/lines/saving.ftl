## The saves folder

fault-save-missing = I can't read the saves at { $detail }. I'll leave them alone, and tell you if they come back.
fault-save-unsure = The count of saves is damaged, at { $detail }, so your latest moves may be lost. Do check the scores.
fault-saves-found = Your earlier saves are back, and any unfinished games with them.

## A line that promises something is kept, or gone, has a twin for when the save then fails.

put-away--unsaved = That game is not saved as it stands. It's with your unfinished games, but may be lost when I'm switched off.
goodbye-saved--unsaved = The latest moves are not saved. Goodbye.
old-game-kept--unsaved = Your unfinished game is kept for now, but may be lost when I'm switched off.
banned--unsaved = Gone, but only until I'm switched off.
unbanned--unsaved = Back in the deck, but only until I'm switched off.
sure-power-off--unsaved = Shut down? The latest moves are not saved, and would be lost.
fault-cannot-power-off--unsaved = I couldn't shut down: { $detail }. The latest moves are not saved.
fault-power-off-denied--unsaved = I'm not allowed to shut down. To allow it, run: voicehost service install. The latest moves are not saved.
