import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.language.speakable import speakable

READINGS = {
    "eat 1,200 bees": "eat one thousand two hundred bees",
    "win £100k, or $1": "win one hundred thousand pounds, or one dollar",
    "$2.50/day or 5€": "two dollars fifty cents a day or five euros",
    "$1.5 million": "one point five million dollars",
    "a 10-minute nap": "a ten-minute nap",
    "50% of 1kg at -5°C": "fifty percent of one kilo at minus five degrees Celsius",
    "wake at 3am or 6:05": "wake at three A M or six oh five",
    "live in 1985 or the '80s": "live in nineteen eighty-five or the eighties",
    "come 21st, or #1": "come twenty-first, or number one",
    "5-10 cats, 24/7": "five to ten cats, twenty-four seven",
    "be 6'2\" & 007": "be six foot two and zero zero seven",
    "have 2M fans, or 2m angry fans": "have two million fans, or two million angry fans",
    "win 1.5B, or 100k": "win one point five billion, or one hundred thousand",
    "be 2m tall, or run the 100M sprint": "be two metres tall, or run the one hundred metre sprint",
    "an 8K screen or 4K TVs": "an eight K screen or four K TVs",
    "watch in 4K, or get 4K likes": "watch in four K, or get four thousand likes",
    "run a 5k for 10K likes": "run a five K for ten thousand likes",
    "win 2 000 000 € or 2\u202f500€": "win two million euros or two thousand five hundred euros",
    "1.000.000 or ₹1,00,000": "one million or one hundred thousand rupees",
    "2,50 € or 1.000 €": "two euros fifty cents or one thousand euros",
    "a $50 note or the $50 you owe": "a fifty dollar note or the fifty dollars you owe",
    "a £1m prize or ten £5 notes": "a one million pound prize or ten five pound notes",
    "$100 dollars or 20 USD": "one hundred dollars or twenty dollars",
    "$5-$10 a day": "five dollars to ten dollars a day",
    "a 5m snake or a 10-kg cat": "a five metre snake or a ten kilo cat",
    "relive 1977, or 2020 on a loop": "relive nineteen seventy-seven, or twenty twenty on a loop",
    "a 1977 Ford, from 1066": "a nineteen seventy-seven Ford, from ten sixty-six",
    "fight 1234 tiny ducks": "fight one thousand two hundred and thirty-four tiny ducks",
    "owe 1,977 or 1000": "owe one thousand nine hundred and seventy-seven or one thousand",
    "a 10/10 4x4, No. 1": "a ten out of ten four by four, number one",
    "meet Louis XIV or Elizabeth I": "meet Louis the fourteenth or Elizabeth the first",
    "be HENRY VIII's wife": "be henry the eighth's wife",
    "Rocky IV or World War I": "Rocky four or World War one",
    "tell George I won an XL IV drip": "tell George I won an XL IV drip",
    "The IV that Malcolm X had": "The IV that Malcolm X had",
    "a HOT DOG, and DON'T EAT IT": "a hot dog, and don't eat it",
    "TELL US the US has the FBI on TV": "tell us the US has the FBI on TV",
    "work in IT at NASA": "work in IT at NASA",
    "Would you rather 🐈, or 🐶🐶?": "Would you rather cat, or dog?",
    "one, eat 🍕 daily, or two, 👍🏽": "one, eat pizza daily, or two, thumbs up",
    "🎉 Be a 🐶 dog or live in 🇫🇷? 😂": "Be a dog or live in France?",
    "St. Ives, or dine with Prof. Plum?": "Saint Ives, or dine with Professor Plum?",
    "Baker St. or St Paul's, Sgt. Pepper": "Baker Street or Saint Paul's, Sergeant Pepper",
    "Rev. Green would rev it on Abbey Rd.": "Reverend Green would rev it on Abbey Road.",
    "call 999 or take a 911 call": "call nine nine nine or take a nine one one call",
    "call 200 men or eat 999": "call two hundred men or eat nine hundred and ninety-nine",
    "text 120 people": "text one hundred and twenty people",
    "travel +/- 20 years, ±5": "travel plus or minus twenty years, plus or minus five",
    "½ a cake": "half a cake",
    "Dr. Bean w/ a hat/wig": "Doctor Bean with a hat or wig",
    "crème brûlée 🍮👩‍🍳\x1b\x00 ❤️": "crème brûlée",
    "<break/> [[h@lo]]": "break h at lo",
    "Ana’s turn. Sealed... Argue! (Well-done?)": "Ana’s turn. Sealed... Argue! (Well-done?)",
}


@pytest.mark.parametrize("written", READINGS)
def test_readings(written):
    assert speakable(written) == READINGS[written]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text("0123456789 .,:/-'$£%#kmstſK½²٣<[\x1b🐈İ", max_size=30))
def test_only_words_and_punctuation_come_out(text):
    assert not re.search(r"[\d<>\[\]{}$£%#/\\\x00-\x1f]", speakable(text))


def test_a_figure_too_long_to_be_an_amount_is_read_digit_by_digit():
    assert speakable("9" * 5000).split() == ["nine"] * 5000
