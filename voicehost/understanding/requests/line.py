"""A whole line, which may be a protest, a dictation or two requests, and not one sentence."""

from voicehost.core.hearing import Chances, Command, Intent
from voicehost.language.words import bare, words
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.phrases import pattern
from voicehost.understanding.requests import compound, dictation, protests, seating
from voicehost.understanding.sentence import Sentence


def read_line(line: Sentence) -> Chances:
    line, moment = seating.with_names_put_right(line), line.moment
    if moment.prior and protests.is_worded_as_one(line) and (meant := protests.correction(line)):
        return meant
    if aside := protests.not_the_secret(line):
        signs, rest = line.reader.signs, line.text.replace(aside, " ").strip(" ,.:")
        if reported := pattern(signs.reports).match(aside):
            if corrected := protests.correction(line.part(aside)):
                return corrected
            if pattern(signs.likewise, "{}!?").fullmatch(rest):
                rest = aside[reported.end() :].strip(" ,")
        return read_line(line.part(rest))
    if moment.dictating:
        return dictation.read(line)
    if moment.go_ahead and not line.addressed:
        said_it = bare(words(line.text)) == bare(words(moment.go_ahead))
        return {Intent(Command.READY): 1.0} if said_it else {}
    chances = meaning_of(line)
    return protests.second_look(line, chances) or compound.read(line, chances)
