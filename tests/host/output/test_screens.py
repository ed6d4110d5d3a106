"""What the host says and what the screens are sent agree."""

import pytest

from tests.support.party import FLY_HIGH, Party

TEA = "drink only cold tea", "eat only warm ice cream"


def posed(**options):
    party = Party(**options).turn_of("Ana", Ana=12)
    party.host.prompter.dictation.write(TEA)
    party.wait(1)
    return party


@pytest.mark.parametrize(
    ("ruling", "said", "card", "tone", "kind"),
    [
        ("forgive", "You're forgiven, Ana", "Ana is forgiven", "good", "ballot"),
        ("demand", "Try another", "A new question is needed", "news", "invent"),
        ("end", "end of your turn, Ana", "No mercy: Ana's turn is over", "bad", "prediction"),
    ],
)
def test_each_sentence_is_spoken_and_replaces_the_guilty_card(ruling, said, card, tone, kind):
    party = posed()
    party.menu("objection", "heard in an earlier game")
    party.seal(1, 1)
    assert party.view().outcome.headline == "Guilty"
    assert said in party.pick(ruling)
    assert (party.view().outcome.headline, party.view().outcome.tone) == (card, tone)
    assert party.kind == kind


def test_a_withdrawn_objection_is_spoken_and_shown():
    party = posed()
    assert "Objection withdrawn" in party.menu("objection", "withdraw")
    assert (party.view().outcome.headline, party.kind) == ("Objection withdrawn", "ballot")


def test_the_scores_the_menu_and_the_view_say_who_is_in_which_team():
    party = Party(players="Ana+Ben,Cy+Di")
    rosters = "Team Red is Ana and Ben. Team Blue is Cy and Di."
    assert rosters in party.say("okay narrator scores")
    assert rosters in party.menu("rules and help", "who's in which team")
    teams = [(team.name, team.members) for team in party.view().teams]
    assert teams == [("Team Red", ("Ana", "Ben")), ("Team Blue", ("Cy", "Di"))]


def test_a_table_without_teams_is_told_so():
    party = Party()
    party.evening.reports.teams()
    assert "There are no teams" in party.wait(1)
    assert party.view().teams == ()


def test_a_tally_keeps_the_question_and_says_what_a_coin_means():
    party = posed(secrets="hands")
    party.press("enter")
    view = party.view()
    assert (view.ask.kind, view.question.options) == ("tally", TEA)
    assert "the first option" in view.ask.prompt
    assert [each.label for each in view.ask.choices] == ["one coin", "two coins", "no coins"]


def test_an_empty_roll_is_headed_as_empty():
    party = Party(FLY_HIGH)
    party.play_round([2, 2], 1)
    assert party.view().reveal.headline == "Empty! Nobody moves"


def test_a_choice_is_shown_with_a_key_only_if_the_key_gives_it():
    party = Party(FLY_HIGH, "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal", secrets="hands")
    party.press(1, *["enter"] * 7, 1)
    *players, everyone = party.view().ask.choices
    assert (everyone.label, everyone.on_keypad) == ("everyone", False)
    assert all(each.on_keypad for each in players)


def test_a_piece_is_off_the_board_until_its_start_is_chosen():
    party = Party(variants=["choose-starts"])
    party.press(3)
    board = party.view().board
    assert sorted((piece.start for piece in board.pieces), key=str) == [2, None, None]
    for choice in party.view().ask.choices:
        assert choice.label.lower().startswith(board.starts[int(choice.key) - 1])
