// Predicts what a Stadium 2 trainer brings, and then plays a battle against those three.
#include <iostream>
#include <thickclub/api/session.hpp>
#include <thickclub/api/stadium.hpp>
#include <thickclub/dex/input_error.hpp>
#include <thickclub/search/greedy.hpp>

using namespace thickclub;

int main() try {
  const stadium::Trainer& trainer = stadium::trainer_named("violet-gym-r1/falkner");
  const std::vector<std::string> names{"Electabuzz", "Kadabra", "Wobbuffet", "Fearow", "Haunter", "Quagsire"};
  const stadium::Prediction prediction = stadium::predict_rentals(trainer, names);
  const stadium::Outcome& likeliest = prediction.outcomes[0];
  std::cout << "Likeliest: " << stadium::list_names(stadium::species_in(prediction.six, likeliest.trio), "") << '\n';

  const Team own{prediction.player[0], prediction.player[1], prediction.player[2]};
  Team foe;
  for (const int slot : likeliest.trio) foe.push_back(prediction.six[slot]);

  Session session(own, foe, {.rules = RuleSet::Stadium2}, {.seed = 1});
  Greedy player(session.teams());
  Random random(1);
  while (!session.battle().is_over()) {
    const Choice p1 = decide(player, session.teams(), session.battle(), SideId::P1, random);
    const Choice p2 = decide(player, session.teams(), session.battle(), SideId::P2, random);
    session.update(p1, p2);
  }
  std::cout << (session.battle().won_by(SideId::P1) ? "Won" : "Lost") << " in " << session.battle().turn << " turns\n";
} catch (const InputError& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
