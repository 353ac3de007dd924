from gettext import NullTranslations

from circline.games.whispers.values import Pick, Write
from circline.i18n import Language
from circline.present.parts.boards import MyBoard, Tile
from circline.present.parts.chain import Conversation
from circline.present.parts.controls import Entry
from circline.present.parts.scores import Ranking, Results
from circline.room.protocol.messages import SetLanguage
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.whispers import authors, play_step, play_to_the_reveal, show_to_the_end
from tests.rigs.words import LEXICON


def test_a_phrase_is_picked_or_typed_and_then_the_page_says_whom_it_waits_for():
    game = VirtualGame("whispers", 4)
    a, b, *_ = PagePlayer.all_of(game)
    picked = a.button("offer 1").label
    a.tap("offer 1")
    b.type("  a moose in a lift ")
    assert (a.page.body.title, a.prompt) == ("Passed on", a.controller.viewer.waiting_for(game.people[0].stage.awaited))
    assert {chain[0].text.text for chain in game.state.chains if chain} == {picked, "a moose in a lift"}


def test_the_text_to_draw_can_be_hidden_and_each_drawing_has_a_page_of_its_own():
    game = VirtualGame("whispers", 5)
    a = PagePlayer.all_of(game)[0]
    play_step(game, "a moose")
    first = a.page.key, a.parts(MyBoard)[0].board
    assert "a moose" in a.json
    a.tap("hide")
    assert "a moose" not in a.json
    play_step(game)
    assert (len(a.parts(Tile)), a.parts(Entry)[0].longest) == (1, 60)
    play_step(game)
    assert a.page.key != first[0]
    assert a.parts(MyBoard)[0].board != first[1]


def test_what_is_left_in_the_field_when_the_clock_runs_out_is_passed_on():
    game = VirtualGame("whispers", 4, options={"whispers.clock": 45})
    a = PagePlayer.all_of(game)[0]
    a.do(a.parts(Entry)[0].typing, "half a thou")
    game.wait(31)
    assert [chain[0].text.text for chain in game.state.chains if chain[0].seat == 0] == ["half a thou"]


def test_our_phrases_and_known_words_are_read_in_each_readers_language_and_other_texts_as_written():
    game = VirtualGame("whispers", 4)
    a, b, c, d = game.people
    phrase = a.view.offers[0]
    b.guest.say(SetLanguage("fr"))
    for person, move in ((a, Pick(0)), (b, Write(0, "un chat")), (c, Write(0, "Uncle Bo")), (d, Write(0, "a dog"))):
        person.do(move)
    german = Language("de", NullTranslations())
    read = {PagePlayer(game, each.guest, language=german).page.body.side[0].text for each in game.people}
    assert read == {LEXICON.wording(phrase.concept, "de").shown, "Katze", "Uncle Bo", "Hund"}


def test_a_chain_grows_at_its_first_players_taps_and_ends_with_both_ends_and_a_vote():
    game = VirtualGame("whispers", 4)
    play_to_the_reveal(game)
    first, drawer, last = (PagePlayer(game, each.guest) for each in authors(game))
    assert (drawer.button("next"), "your chain" in first.prompt) == (None, True)
    for shown in (1, 2, 3):
        (told,) = drawer.parts(Conversation)
        assert ([bool(each.board) for each in told.bubbles], told.ends) == ([False, True, False][:shown], ())
        first.tap("next")
    (told,) = drawer.parts(Conversation)
    assert [end.text for end in told.ends] == [told.bubbles[0].text, told.bubbles[2].text]

    drawer.do(told.bubbles[1].action)
    assert drawer.notes == ["You can’t vote for your own step."]
    drawer.do(told.bubbles[2].action)
    assert [each.lit for each in drawer.parts(Conversation)[0].bubbles] == [False, False, True]
    assert [each.remark for each in last.parts(Conversation)[0].bubbles] == ["", "", ""]
    game.move_on()
    assert [each.remark for each in last.parts(Conversation)[0].bubbles] == ["", "", "1 vote"]


def test_a_game_without_scoring_shows_drawings_in_place_of_standings_and_a_podium():
    game = VirtualGame("whispers", 4, options={"whispers.scoring": 0, "whispers.rounds": 2})
    a = PagePlayer.all_of(game)[0]
    for kind, drawings in (("standings", 4), ("podium", 8)):
        play_to_the_reveal(game)
        show_to_the_end(game)
        assert (a.page.bar.legend, a.button("no-vote"), a.button("standings")) == ("", None, None)
        while game.is_in_round:
            game.move_on()
        assert (a.page.key.split()[0], len(a.parts(Tile)), a.parts(Ranking | Results)) == (kind, drawings, [])
        game.move_on()
