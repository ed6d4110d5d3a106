# The finale. Eight players must fit in 40 seconds, so an award is four words or so.
# Wordings are numbered as in commentary.ftl.

award = { nth }, { $name }: { $award }.

## The turning point: from then on, nobody was ever ahead of $name.

turning-pick-1 = The turning point: { $label }.
turning-pick-2 = It all turned on one answer: { $label }.
turning-pick-3 = { $name } never trailed after this: { $label }.
turning-pick-4 = Historians will point to one choice: { $label }.
turning-pick-5 = Where { $name } won it: { $label }.
turning-turn-1 = The turning point was round { $number }.
turning-turn-2 = It all turned on round { $number }.
turning-turn-3 = From round { $number }, { $name } never trailed.
turning-turn-4 = Nobody passed { $name } after round { $number }.
turning-turn-5 = Historians will point to round { $number }.
turning-last-1 = It all turned on the last move.
turning-last-2 = The turning point came at the very end.
turning-last-3 = Nothing was settled until the last turn.
turning-last-4 = It was anyone's until the final turn.

## The longest argument

longest-pick-1 = Longest argument: { $label } or { $rejected }, { $time }.
longest-pick-2 = The big debate: { $label } or { $rejected }, { $time }.
longest-pick-3 = Hardest choice: { $label } or { $rejected }, { $time }.
longest-turn-1 = { $name }'s question ran longest: { $time }.
longest-turn-2 = Longest round: { $name }'s, at { $time }.
longest-turn-3 = You lingered longest on { $name }'s question: { $time }.

## Awards in any game. Each is a title that its winner would repeat, and never a bare count.

award-streak-1 = on fire, { $count } running
award-streak-2 = unstoppable, { $count } straight
award-streak-3 = the { $count } in a row legend
# Every try came off, and there were at least two.
award-flawless-1 = officially flawless
award-flawless-2 = not one foot wrong
award-flawless-3 = suspiciously perfect
award-comeback-1 = from last to first
award-comeback-2 = the great comeback
award-comeback-3 = back from the dead
award-winner-1 = keeper of the bragging rights
award-winner-2 = ruler of this table
award-winner-3 = entitled to gloat
# Alone in front for more than one turn.
award-led-1 = the one to catch
award-led-2 = the trailblazer
award-led-3 = champion, for a while
award-so-close-1 = one turn from glory
award-so-close-2 = the people's champion
award-so-close-3 = robbed on the line
award-strong-finish-1 = only just warming up
award-strong-finish-2 = the late bloomer
award-strong-finish-3 = saved the best for last
# No try came off.
award-unlucky-1 = the misunderstood genius
award-unlucky-2 = robbed at every turn
award-unlucky-3 = clearly hustling us
award-unlucky-4 = too original for luck
award-stayer-1 = our dark horse
award-stayer-2 = the enigma
award-stayer-3 = playing the long game
award-stayer-4 = the secret weapon
award-stayer-5 = coolest head here
# The table chose $label, as they had predicted.
award-oracle-1 = the { $label } prophet
award-oracle-2 = oracle of { $label }
award-oracle-3 = the { $label } whisperer
award-oracle-4 = saw { $label } coming
# They predicted $label, and the table turned it down.
award-loyal-1 = last defender of { $label }
award-loyal-2 = patron saint of { $label }
award-loyal-3 = martyr for { $label }
award-loyal-4 = still believes in { $label }

## Awards for a game's feats: award-most-FEAT for more than anyone else, award-FEAT for any at all.

award-most-right-would-you-rather-1 = mind reader in chief
award-most-right-would-you-rather-2 = the human lie detector
award-most-right-would-you-rather-3 = knows too much
award-right-would-you-rather-1 = certified psychic
award-right-would-you-rather-2 = licensed mind reader
award-right-would-you-rather-3 = sees right through people
award-most-wrong-would-you-rather-1 = the tragic hero
award-most-wrong-would-you-rather-2 = professor of wild theories
award-most-wrong-would-you-rather-3 = ahead of their time
award-most-split-1 = chief troublemaker
award-most-split-2 = monster of the Quagmire
award-split-1 = wrecker of friendships
award-split-2 = the evil genius
award-most-sent-back-1 = most feared player alive
award-most-sent-back-2 = public enemy number one
award-sent-back-1 = dangerous enough to sabotage
award-sent-back-2 = too good to leave alone

award-most-called-1 = the oracle of the rolls
award-most-called-2 = the human radar
award-called-1 = nerves of steel
award-called-2 = has X-ray eyes
award-most-high-1 = our highest flyer
award-most-high-2 = owner of the sky
award-most-high-3 = practically an astronaut
award-high-1 = cleared for take-off
award-high-2 = born to fly
award-high-3 = friend of the eagles
award-high-4 = our stunt pilot
award-most-low-1 = ruler of the underground
award-most-low-2 = the submarine captain
award-most-low-3 = world limbo champion
award-low-1 = our stealth pilot
award-low-2 = a cult classic
award-low-3 = too deep to fly
award-low-4 = a proud penguin
award-sank-all-1 = the merciless judge
award-sank-all-2 = sinker of fleets
award-flew-all-1 = everyone's favourite judge
award-flew-all-2 = giver of wings
award-left-behind-1 = the noble sacrifice
award-left-behind-2 = the accidental saint
award-flew-solo-1 = the lone eagle
award-flew-solo-2 = the perfect heist
