import pytest

from circline.games.moves import Done
from circline.games.pictomania.values import Guess, PictomaniaRefusal
from circline.present.parts.boards import CardWord, Tile
from circline.present.parts.scores import BlackSheep, GuessReveal, Sums
from circline.room.protocol.scene import Revealing
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def game():
    game = VirtualGame("pictomania", 3)
    game.move_on()
    return game


def guess(player, rival, card, number):
    player.do(player.page.body.rivals.tiles[rival].action)
    player.do(player.page.body.cards.cards[card - 1][number - 1].action)


def test_a_guess_is_a_board_and_then_a_word_and_spends_its_number(game):
    a, b, _ = PagePlayer.all_of(game)
    mine, theirs = (person.view.secret for person in game.people[:2])
    guess(a, 0, theirs.card, theirs.number)
    assert a.page.body.rivals.tiles[0].said == b.page.body.secret.word
    assert set(a.page.body.cards.spent) == {mine.number, theirs.number}
    assert [player.name for player in b.page.body.tokens.guessers] == ["A"]
    a.do(a.page.body.rivals.tiles[0].action)
    assert a.notes == ["You have guessed that board already."]


def test_ones_own_number_is_refused_by_the_page_and_by_the_host(game):
    a, *_ = PagePlayer.all_of(game)
    number = game.people[0].view.secret.number
    guess(a, 0, 1, number)
    assert a.notes == ["That is your own number, and no two players draw the same."]
    assert game.people[0].do(Guess(1, number)) == PictomaniaRefusal.OWN_NUMBER


def test_hiding_my_word_leaves_no_mark_of_it_on_the_cards(game):
    a, *_ = PagePlayer.all_of(game)
    assert [word.text for word in a.parts(CardWord) if word.is_mine] == [a.page.body.secret.word]
    page = a.do(a.page.body.secret.action)
    assert (page.body.secret.word, page.body.cards.spent) == ("", ())
    assert not any(word.is_mine for word in a.parts(CardWord))


def test_the_reveal_tells_each_word_and_guess_only_when_its_turn_comes(game):
    a, b, _ = PagePlayer.all_of(game)
    secret, word = game.people[0].view.secret, a.page.body.secret.word
    guess(b, 0, secret.card, secret.number)
    game.move_on()
    shown = []

    def watch():
        if (part := a.page.body.main[0]) not in shown:
            shown.append(part)
        return isinstance(part, Sums)

    assert game.wait(60, until=watch)
    first_board = [part for part in shown if isinstance(part, GuessReveal) and part.drawer.name == "A"]
    assert [(part.word, part.guesses[0].word) for part in first_board] == [("", ""), (word, ""), (word, word)]
    assert [part.title for part in shown if isinstance(part, BlackSheep)] == ["No black sheep"]
    assert [row.total for row in shown[-1].rows] == [-1, -1, -3]


def test_my_secret_names_its_card_and_number_until_it_is_hidden(game):
    a, *_ = PagePlayer.all_of(game)
    secret = game.people[0].view.secret
    assert a.page.body.secret.place == (secret.card, secret.number)
    assert a.do(a.page.body.secret.action).body.secret.place is None


def test_a_finished_table_watches_the_other_and_learns_none_of_its_words():
    game = VirtualGame("pictomania", 7)
    game.move_on()
    first, second = (list(table) for table in game.state.deal.tables)
    game.people[second[0]].draw_lines(2)
    for seat in first[:-1]:
        game.people[seat].do(Done())
    for seat in first:
        player = PagePlayer(game, game.people[seat].guest)
        assert [tile.player.id for tile in player.parts(Tile)] == second
        assert player.prompt.startswith("Your table has finished")
        assert game.people[seat].snapshot.board(second[0]).count == 2
        assert not any(word.is_mine for word in player.parts(CardWord))


def test_each_player_follows_the_reveal_of_their_own_table_and_all_tables_take_the_time_of_one():
    virtual_game = VirtualGame("pictomania", 23)
    virtual_game.move_on()
    tables = virtual_game.state.deal.tables
    for first, *others in tables[1:]:
        for number, seat in enumerate(others, 1):
            virtual_game.people[seat].do(Guess(first, number))
    virtual_game.move_on()
    began, followers = (
        virtual_game.clock.time(),
        [PagePlayer(virtual_game, virtual_game.people[max(table)].guest) for table in tables],
    )
    seen = [[] for _ in tables]
    while isinstance(virtual_game.people[0].stage, Revealing):
        for follower, shown in zip(followers, seen, strict=True):
            (part,) = follower.page.body.main
            shown.append(part.drawer.id if isinstance(part, GuessReveal) else type(part))
        virtual_game.wait(0.5)
    assert [list(dict.fromkeys(shown)) for shown in seen] == [[*table, BlackSheep, Sums] for table in tables]
    assert virtual_game.clock.time() - began < 50
