#include "dex/learnset.hpp"

#include "dex/pokemon.hpp"

namespace thickclub {
namespace {

constexpr int kHatchLevel = 5;

struct LevelMove {
  std::uint8_t level;
  Move move;
};

struct Learnset {
  Species evolves_from;
  std::uint8_t evolution_level;
  bool hatches;
  FixedVector<LevelMove, 14> level_up;
  MoveSet machines;
  FixedVector<LevelMove, 7> other_level_up;
  MoveSet other_machines;
  MoveSet egg;
  FixedVector<LevelMove, 2> event;
};

constexpr std::array<Learnset, kSpeciesCount + 1> kLearnsets{{
    {},
#include "dex/learnsets.inc"
}};

constexpr MoveSet kSketchable = MoveSet::where([](Move) { return true; }) -
                                MoveSet{Move::BatonPass, Move::Metronome, Move::Mimic,    Move::MirrorMove,
                                        Move::Sketch,    Move::SleepTalk, Move::Struggle, Move::Transform};

}  // namespace

MoveSet learnable(Species species, int level, LearnScope scope) {
  const Learnset& learnset = kLearnsets[index(species)];
  // A hatchling can inherit any of its level-up moves from its parents.
  const int reach = learnset.hatches && level >= kHatchLevel ? kMaxLevel : level;
  MoveSet moves = learnset.machines;
  const auto add_reached = [&](const auto& entries) {
    for (const LevelMove& entry : entries) {
      if (entry.level <= reach) moves.insert(entry.move);
    }
  };

  add_reached(learnset.level_up);
  if (species == Species::Smeargle) moves |= kSketchable;
  if (scope >= LearnScope::AllGames) {
    add_reached(learnset.other_level_up);
    moves |= learnset.other_machines;
    if (level >= kHatchLevel) moves |= learnset.egg;
  }
  if (scope == LearnScope::WithEvents) add_reached(learnset.event);

  const bool evolves_by_level = learnset.evolution_level != 0;
  if (learnset.evolves_from != Species::None && level >= std::max<int>(1, learnset.evolution_level)) {
    moves |= learnable(learnset.evolves_from, evolves_by_level ? level - 1 : level, scope);
  }
  return moves;
}

}  // namespace thickclub
