"""The cards that the scripts are played on, by the names that the scripts use. Model-written."""

from voicehost.core.cards import Dilemma, QuestionCard

_DILEMMAS = {
    "geese": {
        "three geese": "be followed everywhere by three geese",
        "brass band": "have a brass band in your bathroom",
    },
    "custard": {
        "custard": "swim a mile through custard",
        "drawing pins": "walk a mile on drawing pins",
    },
    "antlers": {"antlers": "grow antlers every winter", "feathers": "grow feathers every summer"},
    "porridge": {
        "porridge": "eat porridge at every meal",
        "pickle juice": "drink only pickle juice",
    },
    "diary": {
        "diary": "have your diary read on the radio",
        "singing": "have your singing played at the station",
    },
    "lighthouse": {
        "lighthouse": "spend a year alone in a lighthouse",
        "submarine": "spend a year on a crowded submarine",
    },
    "hiccups": {
        "hiccups": "have hiccups at every wedding",
        "giggles": "get the giggles at every funeral",
    },
    "walrus": {
        "walrus": "share a bunk bed with a walrus",
        "baboon": "share a tandem with a baboon",
    },
    "mittens": {"mittens": "wear wet mittens all day", "flippers": "wear flippers to work"},
    "beetle": {"beetle": "find a beetle in your salad", "plaster": "find a plaster in your soup"},
}
_QUESTIONS = {
    "vicar": (
        "The vicar has found me in his wardrobe. What do you tell him?",
        "Why was my marrow banned from the village show?",
        "What did I knit you by mistake?",
    ),
    "lodger": (
        "I practise the trombone at dawn. What is your revenge?",
        "Why does my lodger wear a helmet?",
        "You have eaten my goldfish. Who do you blame?",
    ),
    "parcel": (
        "Why does the postman run past my house?",
        "Your shed is in my garden. Explain.",
        "What is my umbrella ashamed of?",
    ),
    "moon": (
        "Why did the moon send me a bill?",
        "You are caught with the crown jewels. What do you say?",
        "What do the cows say at my wedding?",
    ),
}

BOX = {
    name: Dilemma(f"evenings/{name}", tuple(options.values()), tuple(options), "random", "family")
    for name, options in _DILEMMAS.items()
} | {name: QuestionCard(f"evenings/{name}", asked, "family") for name, asked in _QUESTIONS.items()}
