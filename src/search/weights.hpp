// The numbers in the evaluation. Strength is counted in healthy Pokémon of average use.
// bench/fit_weights.cpp fits them to games that the search plays against itself, and prints them in this order.
#pragma once

namespace thickclub {

struct EvaluationWeights {
  // A Pokémon's worth at full health, beyond 1
  float matchups = 0.479F;  // times its edge in damage over the foes that still stand, from -1 to 1
  float speed = 0.050F;     // times the share of them that it outruns
  float healer = 0.053F;
  float booster = 0.042F;
  float sleeper = 0.069F;  // it can put a foe to sleep

  // The share of that worth which it keeps down to its last HP
  float standing = 0.225F;
  float healer_standing = 0.094F;
  float exploder_standing = 0.098F;
  float first_hp = 0.235F;  // how much more the first half of its HP counts than the second

  // The share that a status takes
  float sleep_turn = 0.084F;
  float poison = 0.217F;
  float burn = 0.254F;
  float paralysis = 0.192F;
  float freeze = 0.510F;
  float rest_relief = 0.614F;  // the share of those that Rest, or for sleep Sleep Talk, gives back

  // On the field
  float attack = 0.314F;     // for each 100% more
  float toughness = 0.319F;  // for all damage kept off
  float speed_stage = -0.002F;
  float substitute = 1.794F;  // what its HP is worth in real HP
  float wear_turns = 0.604F;  // for how long poison and the like are expected to bite
  float perish_song = 0.865F;
  float spikes = 0.067F;  // for each Pokémon on the bench

  // What trading best blows would bring
  float duel = 0.302F;
  float cornered_duel = 0.289F;  // more, if the loser cannot leave
  float duel_turns = 2.379F;

  float steepness = 1.298F;  // from a lead in strength to a chance of winning
};

}  // namespace thickclub
