"""Works out a game's points from its printed facts alone. It imports nothing of Circline's."""

import math
from collections import Counter

_TOKENS = {3: [2, 1], 4: [2, 1, 1], 5: [3, 2, 1, 1], 6: [3, 2, 1, 1, 1]}


def audit(results):
    players, rounds = results["players"], results["rounds"]
    points_for, check_length = _GAMES[results["game"]]
    for facts in rounds:
        assert facts["points"] == dict.fromkeys(players, 0) | points_for(facts, players)
    totals = _totals(rounds, players)
    assert results["totals"] == totals
    if "teams" in results:
        _check_teams(results)
    else:
        assert results["winners"] == [name for name in players if totals[name] == max(totals.values())]
        check_length(rounds, players)


def _check_teams(results):
    teams, rounds = results["teams"], results["rounds"]
    team_of = {name: team["team"] for team in teams for name in team["players"]}
    assert sorted(name for team in teams for name in team["players"]) == sorted(results["players"])
    assert all(team["total"] == sum(results["totals"][name] for name in team["players"]) for team in teams)
    best = max(team["total"] for team in teams)
    assert {*results["winners"]} == {name for team in teams if team["total"] == best for name in team["players"]}
    turns = [team_of[facts.get("artist") or facts["guesser"]] for facts in rounds]
    assert turns == [team["team"] for team in teams] * (len(rounds) // len(teams))
    for team, facts in zip(turns, rounds, strict=True):
        assert all(team_of[board["by"]] == team for board in facts.get("boards", ()))
        assert not facts.get("solved_by") or facts.get("stolen", False) == (team_of[facts["solved_by"]] != team)


def _totals(rounds, players):
    return {name: sum(facts["points"][name] for facts in rounds) for name in players}


def _pictomania(facts, _players):
    secrets, guesses, finished = facts["secrets"], facts["guesses"], facts["finished"]
    assert [len(card) for card in facts["cards"]] == [7] * 6
    assert _different(word.casefold() for card in facts["cards"] for word in card)
    assert all(_different(secret[part] for secret in secrets.values()) for part in ("card", "number"))
    assert all(_different((guess["by"], guess[part]) for guess in guesses) for part in ("on", "number"))
    assert all(guess["by"] != guess["on"] and {guess["by"], guess["on"]} <= set(secrets) for guess in guesses)
    assert _different(finished)
    assert len(finished) < len(secrets)

    tokens = _TOKENS[len(secrets)]
    points, given, wrong = dict.fromkeys(secrets, -sum(tokens)), Counter(), Counter()
    for guess in guesses:
        if guess["number"] == secrets[guess["on"]]["number"]:
            for name in (guess["by"], guess["on"]):
                points[name] += tokens[given[guess["on"]]]
            given[guess["on"]] += 1
        else:
            wrong[guess["by"]] += 1
    for name, bonus in zip(finished, tokens, strict=False):
        is_sheep = all(wrong[name] > wrong[other] for other in secrets if other != name)
        if given[name]:
            points[name] += -bonus if is_sheep else bonus
    return points


def _five_rounds(rounds, players):
    assert len(rounds) == 5 * math.ceil(len(players) / 6)
    cards = []
    for number in range(1, 6):
        tables = [facts for facts in rounds if facts["round"] == number]
        assert sorted(name for facts in tables for name in facts["secrets"]) == sorted(players)
        assert tables[0]["cards"] == tables[-1]["cards"]
        cards += map(frozenset, tables[0]["cards"])
    assert _different(cards)


def _pikto(facts, _players):
    order = [board["by"] for count in range(1, 201) for board in facts["boards"] if board["count"] == count]
    assert facts["revealed"] == (order[: len(facts["revealed"])] if facts["solved"] else order)
    return {facts["guesser"]: 2, facts["revealed"][-1]: 1} if facts["solved"] else {}


def _once_or_twice(rounds, players):
    assert [facts["guesser"] for facts in rounds] == players * (2 if len(players) < 5 else 1)
    for number in {facts["round"] for facts in rounds}:
        tables = [facts for facts in rounds if facts["round"] == number]
        seated = [name for facts in tables for name in (facts["guesser"], *(board["by"] for board in facts["boards"]))]
        assert sorted(seated) == sorted(players)
        assert (len(tables) > 1) == (len(players) > 12)
        assert _different(facts["word"] for facts in tables)


def _kontour(facts, _players):
    assert facts["count"] <= 15
    assert facts["solved_by"] != facts["artist"]
    drawn = 0 if facts.get("stolen") else 1 + facts["hard"]
    return {facts["solved_by"]: 1, facts["artist"]: drawn} if facts["solved_by"] else {}


def _to_ten(rounds, players):
    if len(players) > 12:
        assert [facts["artist"] for facts in rounds] == players
        return
    assert [facts["artist"] for facts in rounds] == (players * 6)[: len(rounds)]
    assert max(_totals(rounds[:-1], players).values()) < 10
    assert max(_totals(rounds, players).values()) >= 10 or len(rounds) == 6 * len(players)


def _whispers(facts, players):
    """Votes are not printed, so the points can only be held between the sure matches and all that could be won."""
    points, sure = facts["points"], Counter()
    assert sorted(chain[0]["by"] for chain in facts["chains"]) == sorted(players)
    for chain in facts["chains"]:
        assert len(chain) <= 7
        assert _different(step["by"] for step in chain)
        assert [set(step) for step in chain] == ([{"by", "text"}, {"by", "count"}] * 4)[: len(chain)]
        for before, drawing, after in zip(chain[::2], chain[1::2], chain[2::2], strict=False):
            sure.update([drawing["by"], after["by"]] * (before["text"] == after["text"]))
    assert all(points[name] >= sure[name] for name in players)
    assert sum(points.values()) <= sum(len(players) + len(chain) - 1 for chain in facts["chains"])
    return points


def _three_drawings_each(rounds, players):
    assert len(rounds) == {4: 3, 5: 2, 6: 2}.get(len(players), 1)


def _different(values):
    return all(times == 1 for times in Counter(values).values())


_GAMES = {
    "pictomania": (_pictomania, _five_rounds),
    "pikto": (_pikto, _once_or_twice),
    "kontour": (_kontour, _to_ten),
    "whispers": (_whispers, _three_drawings_each),
}
