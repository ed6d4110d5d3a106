## The saves folder

fault-save-missing = I can't read the saves at { $detail }. I'll leave them alone, and tell you if they come back.
fault-save-unsure = The count of saves is damaged, at { $detail }, so your latest moves may be lost. Do check the scores.
fault-saves-found = Your earlier saves are back, and any unfinished games with them.
