## Vouching for an imported deck.

fault-decks-waiting = I'm leaving out imported questions that nobody has checked. To add them, open the menu and choose cards, our own questions, check a deck.
entry-check-deck = check a deck
title-check-which = Which deck?
title-fit-for =
    The deck { $deck } has { $count ->
        [one] one unchecked question
       *[other] { $count } unchecked questions
    }. Who is it for?
entry-fit-for-family = all the family
entry-fit-for-adults = adults only
sure-read = I can miss innuendo. Has a grown-up read them all?
vouched-family = Thank you. They're in with the rest, but for any that look adult.
vouched-adult = Thank you. They'll come up only with the adult cards.
