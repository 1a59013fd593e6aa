import copy
import io
import json
import pickle
import random
from pathlib import Path

import pytest

import thickclub
from thickclub import Battle, Choice, InputError, Player, Pokemon, Rules, Side, Team, results

RULES = ["crystal", "stadium2", "showdown"]


def play(battle, turns, seed=0):
    rng = random.Random(seed)
    while not battle.is_over and battle.turn <= turns:
        battle.update(*(rng.choice(battle.choices(side)) for side in Side))
    return battle


def test_a_team_is_a_sequence_of_pokemon(teams, fits):
    team = teams[0]
    assert len(team) == 6
    assert (team[1].species, team[1].item, team[1].types) == ("Snorlax", "Leftovers", ("Normal",))
    assert team[-5].stats["hp"] == 523
    assert [member.species for member in team[2::-1]] == ["Cloyster", "Snorlax", "Jolteon"]
    assert Team(list(team)) == Team(team.to_text()) == Team(team.to_packed()) == team != teams[1]
    assert len({team, team[:], teams[1]}) == 2
    assert team[0] in team
    fits(team.to_dict(), results.TeamData)
    with pytest.raises(IndexError):
        team[6]


def test_a_pokemon_keeps_what_it_is_given():
    made = Pokemon("mr mime", ["psychic"], level=50, item="gold-berry", nickname="Mr. |X", dvs={"atk": 2}, friendship=3)
    assert (made.species, made.moves, made.item, made.level) == ("Mr. Mime", ("Psychic",), "Gold Berry", 50)
    assert (made.to_dict()["dvs"]["atk"], made.to_dict()["friendship"]) == (2, 3)
    assert pickle.loads(pickle.dumps(made)) == made
    with pytest.raises(InputError, match="did you mean Psychic"):
        Pokemon("Mew", ["Psychik"])


def test_teams_pickle_exactly():
    for team in [*map(Team.random, range(200)), thickclub.rentals("prime-cup-r2"), Team.of_trainer("rival-r1")]:
        assert pickle.loads(pickle.dumps(team)) == team


def test_files_are_read_as_the_command_reads_them(tmp_path, teams, command):
    both = tmp_path / "both.txt"
    both.write_text("".join(f"=== {name} ===\n\n{team.to_text()}\n" for name, team in zip("AB", teams, strict=True)))
    assert [team.to_dict() for team in thickclub.read_teams(both)] == command("team", both)
    assert thickclub.read_team(both.read_bytes(), "B") == thickclub.read_pool(both, "2") == teams[1]
    with pytest.raises(InputError, match=r"both\.txt"):
        thickclub.read_team(both)
    with pytest.raises(FileNotFoundError):
        thickclub.read_team(tmp_path / "missing")
    with pytest.raises(InputError, match="64"):
        thickclub.read_team("/dev/zero")
    with pytest.raises(TypeError):
        thickclub.read_team(io.BytesIO())
    with pytest.warns(UserWarning, match="EVs"):
        Team('[{"species": "Mew", "moves": ["Psychic"], "evs": {"hp": 252}}]')


@pytest.mark.parametrize("rules", RULES)
def test_copies_and_pickles_go_on_as_the_original_does(teams, rules):
    battle = play(Battle(*teams, rules, seed=3, protocol=True, narration=True), 10)
    twins = [battle.copy(), copy.copy(battle), copy.deepcopy(battle), pickle.loads(pickle.dumps(battle))]
    reseeded = battle.copy(seed=1)
    assert reseeded.position_key() == battle.position_key()
    play(battle, 1000)
    assert battle.rules == Rules(rules)
    for twin in twins:
        assert twin.turn == 11
        assert play(twin, 1000).protocol() == battle.protocol()
        assert twin.narration() == battle.narration()
    assert play(reseeded, 1000).protocol() != battle.protocol()
    assert battle.choices(Side.P1) == ()
    assert sum(battle.hp(1 - battle.winner)) == 0


def test_unseeded_battles_differ(teams):
    assert len({play(Battle(*teams), 20).position_key() for _ in range(5)}) == 5


def test_choices_go_by_member_number_or_name(teams):
    battles = [Battle(*teams, seed=1) for _ in range(4)]
    assert battles[0].choices(0)[0] is Choice.MOVE_1
    assert battles[0].describe(Side.P1, Choice.SWITCH_2) == "switch to Snorlax"
    for battle, choice in zip(battles, [Choice.SWITCH_2, 7, "switch 2", "snorlax"], strict=True):
        battle.update(choice, "move 1")
    assert len({battle.save() for battle in battles}) == 1
    assert battles[0].active(Side.P1) == 1


def test_an_illegal_choice_names_the_legal_ones_and_changes_nothing(teams):
    battle = Battle(*teams)
    before = battle.save()
    with pytest.raises(ValueError, match="p2 cannot choose switch 1; its legal choices are move 1"):
        battle.update(Choice.MOVE_1, Choice.SWITCH_1)
    with pytest.raises(TypeError):
        battle.update(2.0, 2)
    assert battle.save() == before


def test_clauses_reach_the_engine():
    sleeper, targets = Team("Parasect\n- Spore"), Team("Slowbro\n- Splash\n\nSlowking\n- Splash")
    for clause, asleep in [(False, 2), (True, 1)]:
        battle = Battle(sleeper, targets, pickle.loads(pickle.dumps(Rules("crystal", sleep_clause=clause))), seed=4)
        battle.update("Spore", "Splash")
        battle.update("Spore", "Slowking")
        assert [member["status"] for member in battle.view(Side.P2)["own"]["party"]].count("slp") == asleep


def test_a_view_hides_the_foes_bench_and_guesses_fit_it(teams, fits):
    battle = play(Battle(*teams, seed=5, protocol=True), 2)
    view = battle.view(Side.P1)
    fits(view, results.View)
    assert len(view["foe"]["party"]) < len(view["own"]["party"]) == 6
    guesses = battle.guesses(Side.P1, 20, seed=1)
    assert len({guess.team(Side.P2) for guess in guesses}) > 10
    assert all(guess.hp(Side.P1) == battle.hp(Side.P1) for guess in guesses)
    assert battle.protocol("p1") != battle.protocol("p2")
    assert battle.showdown_choice(Side.P1, "move 1") is Choice.MOVE_1
    assert battle.request(Side.P2)["side"]["id"] == "p2"
    shown = Battle(*teams, exact_hp=True, preview=True).view(Side.P2)
    assert (len(shown["display"]["preview"]), shown["foe"]["party"][0]["hp"]) == (6, teams[0][0].stats["hp"])


@pytest.mark.parametrize("rules", RULES)
def test_outcomes_are_what_play_leads_to(teams, rules):
    battle = Battle(*teams, rules)
    outcomes = battle.outcomes("move 1", "move 1")
    assert outcomes.is_complete
    assert sum(outcomes.probabilities) == pytest.approx(1)
    listed = {after.position_key(): probability for probability, after in outcomes}
    assert list(listed.values()) == outcomes.probabilities
    for seed in range(100):
        twin = battle.copy(seed)
        twin.update("move 1", "move 1")
        assert twin.position_key() in listed
    assert outcomes.changes(0)["turn"] == outcomes[-1][1].turn == 2
    assert not battle.outcomes("move 1", "move 1", limit=1).is_complete


def test_positions_damage_and_analysis_match_the_command(command, fits):
    path = "examples/positions/endgame.json"
    battle = Battle.from_position(Path(path).read_text())
    assert Battle.from_position(battle.to_position()).position_key() == battle.position_key()
    fits(battle.damage(Side.P1), list[results.Damage])
    assert battle.damage(Side.P1)[0]["attacker"] == json.loads(battle.to_position())["p1"]["team"][0]["species"]
    analysis = battle.analyse(iterations=5000, seed=2)
    fits(analysis, results.Analysis)
    assert analysis["sides"] == command("analyse", path, "--iterations", "5000", "--seed", "2")["sides"]


@pytest.mark.parametrize("name", ["greedy", "stadium", "search:200"])
def test_players_beat_random_and_pickle_with_their_dice(teams, name):
    player, other = Player(name, seed=1), Player("random", seed=2)
    wins = 0
    for seed in range(10):
        battle = Battle(teams[0], teams[0], seed=seed)
        assert pickle.loads(pickle.dumps(other)).choose(battle, 0) == other.choose(battle, 0)
        while not battle.is_over:
            battle.update(player.choose(battle, Side.P1), other.choose(battle, Side.P2))
        wins += battle.winner is Side.P1
    assert wins >= 8
    battle = Battle(teams[0], teams[0], seed=1)
    battle.play_out("random", name, seed=1)
    assert battle.winner is Side.P2


def test_simulate_and_matchups_match_the_command(teams, command, fits):
    tally = thickclub.simulate(*teams, 3000, players=("greedy", "random"), rules="stadium2", seed=9)
    fits(tally, results.Tally)
    files = "examples/teams/offence.txt", "examples/teams/stall.txt"
    options = "--battles", "3000", "--players", "greedy,random", "--rules", "stadium2", "--seed", "9"
    assert tally.items() <= command("simulate", *files, *options).items()
    many = [*teams, *map(Team.competitive, range(3))]
    for threads in (1, 16):
        table = thickclub.matchups(many, many[:2], 50, threads=threads)
        assert table == [[thickclub.simulate(row, column, 50) for column in teams] for row in many]
