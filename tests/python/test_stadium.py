import pytest

import thickclub
from thickclub import InputError, Team, results

TRAINER = "poke-cup-great-r1/chen"
SIX = ["Electabuzz", "Kadabra", "Wobbuffet", "Fearow@mint-berry", "Haunter", "Quagsire"]


def test_predict_matches_the_command_however_the_team_is_given(command, fits):
    prediction = thickclub.predict(TRAINER, SIX, seed=7, explain=True)
    fits(prediction, results.Prediction)
    assert prediction == command("predict", TRAINER, *SIX, "--seed", "7", "--explain")
    for team in (", ".join(SIX), iter(SIX), Team.rentals("poke-cup", SIX)):
        assert thickclub.predict(TRAINER, team)["outcomes"] == prediction["outcomes"]


def test_entry_rules_are_enforced(teams):
    with pytest.raises(InputError, match="level"):
        thickclub.predict(TRAINER, teams[0])
    with pytest.raises(InputError, match="level"):
        teams[0].check("poke-cup")
    with pytest.raises(InputError, match="did you mean Kadabra"):
        thickclub.predict(TRAINER, "Kadabre")


def test_the_challenge_cup_is_forecast_from_species_and_predicted_from_teams(command, fits):
    trainer = thickclub.trainers("challenge")[0]
    own, foe = thickclub.challenge_team(trainer["cup"], 1), thickclub.challenge_team(trainer["id"], 2)
    assert foe.to_dict()["pokemon"] == command("challenge", trainer["id"], "--seed", "2")["team"]
    species = [member.species for member in foe]
    fits(thickclub.forecast(trainer["id"], own, species, samples=50), results.Forecast)
    assert sum(trio["p"] for trio in thickclub.predict(trainer["id"], own, versus=foe)["outcomes"]) == pytest.approx(1)
    with pytest.raises(InputError, match="forecast"):
        thickclub.predict(trainer["id"], own, versus=species)


def test_lists(fits):
    fits(thickclub.cups(), list[results.Cup])
    fits(thickclub.trainers(), list[results.Trainer])
    assert TRAINER in thickclub.cups("poke-cup-great-r1")[0]["trainers"]
    assert thickclub.rentals("poke-cup")[0].species == "Bulbasaur"


def test_steer_matches_the_command(command, fits):
    found = thickclub.steer(TRAINER, avoid="Haunter", keep=SIX[:4], top=3)
    fits(found, results.Steering)
    assert found == command("steer", TRAINER, "--avoid", "Haunter", "--keep", ",".join(SIX[:4]), "--top", "3")
    assert found["proven_best"]


def test_advise_matches_the_command(command, fits):
    advice = thickclub.advise(TRAINER, SIX, battles=5000, seed=3)
    fits(advice, results.Advice)
    assert advice == command("advise", TRAINER, *SIX, "--battles", "5000", "--seed", "3")


def test_plan_matches_the_command_and_tells_its_progress(command, fits):
    shares = []
    plan = thickclub.plan("violet-gym-r1", keep="Kadabra", battles=60_000, seed=3, progress=shares.append)
    fits(plan, results.Plan)
    assert "Kadabra" in plan.pop("route_sheet")
    assert plan == command("plan", "violet-gym-r1", "--keep", "Kadabra", "--battles", "60000", "--seed", "3")
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_plan_takes_own_pokemon_and_warns_of_those_that_cannot_enter(teams):
    box = Team([*thickclub.read_team("examples/teams/poke-cup.txt"), teams[0][0]])
    with pytest.warns(UserWarning, match="1 of your 7"):
        plan = thickclub.plan("poke-cup-poke-r1", own=box, rentals=False, battles=30_000)
    assert all(plan["own"])
