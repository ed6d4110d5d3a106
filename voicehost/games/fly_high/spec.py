"""What the rest of the host knows of Fly High."""

from voicehost.core.ask import Ask
from voicehost.core.cards import QuestionCard
from voicehost.core.spec import Lengths, Spec
from voicehost.games.boards import board_config
from voicehost.games.fly_high.demo import Script

NAME = "fly-high"
CALL = Ask(kind="call", heard_as="polar")

SPEC = Spec(
    name=NAME,
    aliases=("questions-de-merde",),
    cards=QuestionCard,
    box={None: 120},
    teams=True,
    lengths=board_config(NAME, Lengths),
    spoken=(CALL,),
    answers_aloud=True,
    demo=Script,
)
