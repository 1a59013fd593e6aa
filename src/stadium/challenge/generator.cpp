#include "stadium/challenge/generator.hpp"

#include <numeric>
#include <vector>

#include "stadium/challenge/moveset.hpp"

namespace thickclub::stadium {
namespace {

struct Recipe {
  std::string_view trainer;
  TypeTemplate types;
  MoveSet signature_moves;
  StatExp stat_exp;
};

constexpr auto kRecipes = std::to_array<Recipe>({
#include "stadium/challenge_opponents.inc"
});

constexpr auto kPlayerTemplates = std::to_array<TypeTemplate>({
#include "stadium/challenge_player.inc"
});

const Recipe& recipe(const Trainer& opponent) { return *std::ranges::find(kRecipes, opponent.id, &Recipe::trainer); }

int base_total(Species species) { return stat_total(data(species).base); }

// Whether `species` may be picked for a template's entry after `earlier`.
bool suits(Type entry, Species species, std::span<const Species> earlier) {
  const Types types = data(species).types;
  if (entry != Type::Unknown) return has_type(types, entry) && !std::ranges::contains(earlier, species);
  return std::ranges::none_of(earlier, [types](Species member) {
    return has_type(data(member).types, types[0]) || has_type(data(member).types, types[1]);
  });
}

// An open entry goes through the types in turn, so a species with two types is twice as likely.
std::vector<Species> candidates(const Division& ball, Type entry, const Lineup& earlier) {
  std::vector<Species> found;
  for (int type = 0; type < kTypeCount; ++type) {
    if (entry != Type::Unknown && type != index(entry)) continue;
    for (const Species species : ball.species) {
      if (has_type(data(species).types, static_cast<Type>(type)) && suits(entry, species, earlier)) {
        found.push_back(species);
      }
    }
  }
  return found;
}

// Weak species follow strong ones and strong follow weak, to hold the team near the ball's target.
Species draw_species(const Division& ball, Type entry, const Lineup& earlier, GameRandom& random) {
  const int sum = std::transform_reduce(earlier.begin(), earlier.end(), 0, std::plus(), base_total);
  const int mean = earlier.empty() ? 0 : sum / static_cast<int>(earlier.size());
  std::vector<Species> list = candidates(ball, entry, earlier);
  const auto is_unwanted = [&](Species species) {
    return (base_total(species) < mean) != (mean > ball.target_base_total);
  };
  if (!std::ranges::all_of(list, is_unwanted)) std::erase_if(list, is_unwanted);
  return list[random.pick(list.size())];
}

void shuffle_moves(Moves& moves, GameRandom& random) {
  const auto count = static_cast<std::uint32_t>(std::ranges::find(moves, Move::None) - moves.begin());
  for (int swap = 0; count >= 2 && swap < 3; ++swap) std::swap(moves[0], moves[random.draw() % count]);
  std::ranges::fill(std::ranges::remove(moves, Move::None), Move::None);
}

Dvs draw_dvs(GameRandom& random) {
  const std::uint32_t bits = random.draw();
  const auto nibble = [bits](int place) { return static_cast<std::uint8_t>(bits >> 4 * place & 0xF); };
  return {.atk = nibble(3), .def = nibble(2), .spe = nibble(1), .spc = nibble(0)};
}

// The player's weaker species get more.
StatExp player_stat_exp(Species species) {
  const auto exp = static_cast<std::uint16_t>((680 - base_total(species)) * kMaxStatExp / 500);
  return {exp, exp, exp, exp, exp};
}

void add_member(const Challenger& owner, Species species, ChallengeTeam& made, GameRandom& random) {
  const Recipe* own = owner.opponent != nullptr ? &recipe(*owner.opponent) : nullptr;
  Pokemon pokemon{.species = species, .level = static_cast<std::uint8_t>(owner.cup->max_level)};
  pokemon.moves = draw_moves(species, challenge_moves(species, pokemon.level, owner.cup->round),
                             own != nullptr ? own->signature_moves : MoveSet{}, made.team, random);
  pokemon.item = draw_item(species, pokemon.moves[0], made.team, random);
  random.draw();
  shuffle_moves(pokemon.moves, random);
  pokemon.dvs = draw_dvs(random);
  pokemon.friendship = static_cast<std::uint8_t>(random.draw());
  if (species == Species::Pikachu) made.has_talking_pikachu = random.draw() % 256 == 0;
  pokemon.stat_exp = own != nullptr ? own->stat_exp : player_stat_exp(species);
  made.team.push_back(with_formula_stats(pokemon));
}

}  // namespace

ChallengeTeam generate_team(const Challenger& owner, std::uint32_t seed) {
  GameRandom random(seed);
  const TypeTemplate& types = owner.opponent != nullptr ? type_template(*owner.opponent)
                                                        : kPlayerTemplates[random.draw() % kPlayerTemplates.size()];
  ChallengeTeam made;
  Lineup lineup;
  for (const Type entry : types) {
    const Species species = draw_species(division(*owner.cup), entry, lineup, random);
    lineup.push_back(species);
    add_member(owner, species, made, random);
  }
  for (int swap = 0; swap < 10; ++swap) std::swap(made.team[0], made.team[random.draw() % kPartySize]);
  return made;
}

// The game's shuffle hides the order in which the members were made. That decides only who gets first call on an item
// or a support move, and is drawn evenly here.
Team fill_in(const Challenger& owner, const Lineup& lineup, std::uint32_t seed) {
  GameRandom random(seed);
  Lineup order = lineup;
  for (std::size_t left = order.size(); left > 1; --left) std::swap(order[left - 1], order[random.pick(left)]);
  ChallengeTeam made;
  for (const Species species : order) add_member(owner, species, made, random);
  Team team;
  for (const Species species : lineup) team.push_back(*std::ranges::find(made.team, species, &Pokemon::species));
  return team;
}

const TypeTemplate& type_template(const Trainer& opponent) { return recipe(opponent).types; }

bool fits_template(const Trainer& opponent, Lineup lineup) {
  const TypeTemplate& types = type_template(opponent);
  std::ranges::stable_sort(lineup);  // GCC warns falsely about sort() on so short an array
  do {
    std::size_t fitted = 0;
    while (fitted < lineup.size() && suits(types[fitted], lineup[fitted], {lineup.begin(), fitted})) ++fitted;
    if (fitted == types.size()) return true;
  } while (std::ranges::next_permutation(lineup).found);
  return false;
}

}  // namespace thickclub::stadium
