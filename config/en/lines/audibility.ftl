## "Can you hear me?"

heard-clearly = Yes, loud and clear.
heard-poorly = Yes, but not well.
heard-typed = That didn't come through my microphone. Ask me aloud, and I'll say how you sound.

## What would help

sound-faint = You sound faint. Put me in the middle of the table, away from any noise.
sound-clipped = You're too loud for my microphone. Turn its level down, or move me back a little.
sound-echoing = I hear a lot of echo. Put me in the middle of the table, close to you.
