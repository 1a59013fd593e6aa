"""Predicts what a Stadium 2 trainer brings, and then plays a battle against those three."""

import thickclub
from thickclub import Battle, Player, Side, Team

TRAINER = "violet-gym-r1/falkner"

rentals = Team.rentals("violet-gym-r1", ["Electabuzz", "Kadabra", "Wobbuffet", "Fearow", "Haunter", "Quagsire"])
likeliest = thickclub.predict(TRAINER, rentals)["outcomes"][0]
print("Likeliest:", ", ".join(likeliest["names"]))

six = Team.of_trainer(TRAINER)
battle = Battle(rentals[:3], Team([six[slot] for slot in likeliest["trio"]]), "stadium2", seed=1, narration=True)
player = Player("greedy", seed=1)
while not battle.is_over:
    battle.update(player.choose(battle, Side.P1), player.choose(battle, Side.P2))
print("Won" if battle.winner is Side.P1 else "Lost", "in", battle.turn, "turns")
print(*battle.narration(), sep="\n")
