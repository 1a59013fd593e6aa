#include <numeric>

#include "dex/learnset.hpp"
#include "view/draw.hpp"

namespace thickclub {
namespace {

decltype(auto) any_of(const auto& list, Random& random) { return list[random.below(static_cast<int>(list.size()))]; }

// A Pokémon in the preview shows only its species and level.
bool has_appeared(const SeenPokemon& seen) { return seen.max_hp != 0; }

bool hp_fits(const SeenPokemon& seen, int max_hp, bool exact_hp) {
  const HpRange range = hp_showing_as(seen.hp, max_hp);
  return exact_hp ? seen.max_hp == max_hp : range.least <= range.greatest;
}

bool item_fits(const SeenPokemon& seen, const Pokemon& set) {
  constexpr int kLeastHpToGainByLeftovers = 16;  // in Stadium 2
  if (seen.item_known) return set.item == seen.brought_item;
  return !seen.lacks_leftovers || set.item != Item::Leftovers || set.stats.hp < kLeastHpToGainByLeftovers;
}

// How many of the things seen a set of the right species contradicts.
int misfits(const SeenPokemon& seen, const Pokemon& set, bool exact_hp) {
  int count = static_cast<int>(set.level != seen.level);
  if (!has_appeared(seen)) return count;
  for (const Move move : seen.moves) {
    count += static_cast<int>((move != Move::None || seen.all_moves_known) && !set.knows(move));
  }
  for (const bool fits : {set.gender() == seen.gender, item_fits(seen, set), hp_fits(seen, set.stats.hp, exact_hp)}) {
    count += static_cast<int>(!fits);
  }
  return count;
}

// The moves seen, in the view's order, and then as many of the set's others as there is room for.
void fit_moves(const SeenPokemon& seen, Pokemon& set) {
  Pokemon fitted{.moves = seen.moves};
  std::array<bool, kMoveSlots> taken{};
  int slot = 0;
  for (; slot < kMoveSlots && seen.moves[slot] != Move::None; ++slot) {
    int from = 0;
    while (from < kMoveSlots && (taken[from] || set.moves[from] != seen.moves[slot])) ++from;
    if (from < kMoveSlots) taken[from] = true;
    std::uint8_t& ups = fitted.pp_ups[slot] = set.pp_ups[from % kMoveSlots];
    while (ups < kMaxPpUps && max_pp(seen.moves[slot], ups) < seen.pp_used[slot]) ++ups;
  }
  for (int from = 0; from < kMoveSlots && slot < kMoveSlots && !seen.all_moves_known; ++from) {
    if (taken[from]) continue;
    fitted.moves[slot] = set.moves[from];
    fitted.pp_ups[slot++] = set.pp_ups[from];
  }
  set.moves = fitted.moves;
  set.pp_ups = fitted.pp_ups;
}

Pokemon fitted_set(const SeenPokemon& seen, Pokemon set, bool exact_hp) {
  const bool wrong_gender = has_appeared(seen) && set.gender() != seen.gender;
  if (wrong_gender) {
    const int least_male = data(set.species).female_below;
    set.dvs.atk = std::clamp(seen.gender == Gender::Female ? least_male - 1 : kMaxDv, 0, kMaxDv);
  }
  if (wrong_gender || set.level != seen.level) {
    set.level = seen.level;
    set.stats = set.formula_stats();
  }
  if (!has_appeared(seen)) return set;
  if (exact_hp) set.stats.hp = seen.max_hp;
  while (!hp_fits(seen, set.stats.hp, exact_hp)) ++set.stats.hp;
  if (!item_fits(seen, set)) set.item = seen.brought_item;
  fit_moves(seen, set);
  return set;
}

Pokemon improvised_set(Species species, int level, Random& random) {
  Pokemon set{.species = species, .level = static_cast<std::uint8_t>(level), .pp_ups = {3, 3, 3, 3}};
  std::vector<Move> moves;
  learnable(species, level, LearnScope::AllGames).for_each([&](Move move) { moves.push_back(move); });
  for (int slot = 0; slot < kMoveSlots && !moves.empty(); ++slot) {
    const auto chosen = moves.begin() + random.below(static_cast<int>(moves.size()));
    set.moves[slot] = *chosen;
    moves.erase(chosen);
  }
  if (set.moves[0] == Move::None) set.moves[0] = Move::Tackle;
  return with_formula_stats(set);
}

}  // namespace

TeamSampler::TeamSampler(const View& view, std::span<const Pokemon> pool)
    : party_size_(view.foe.party_size), exact_hp_(view.display.exact_hp) {
  sort_pool(pool);
  std::vector<Previewed> unseen(std::from_range, view.display.preview);
  for (const SeenPokemon& seen : view.foe.party) {
    seen_.push_back(candidate(seen));
    auto shown = std::find(unseen.begin(), unseen.end(), Previewed{seen.species, seen.level});
    if (shown != unseen.end()) unseen.erase(shown);
  }
  for (const auto [species, level] : unseen) previewed_.push_back(candidate({.species = species, .level = level}));
}

void TeamSampler::sort_pool(std::span<const Pokemon> pool) {
  for (const Pokemon& set : pool) ++starts_[index(set.species)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  pool_.resize(pool.size());
  for (const Pokemon& set : pool) pool_[--starts_[index(set.species)]] = &set;
}

std::span<const Pokemon* const> TeamSampler::sets_of(Species species) const {
  return {pool_.begin() + starts_[index(species)], pool_.begin() + starts_[index(species) + 1]};
}

TeamSampler::Candidate TeamSampler::candidate(const SeenPokemon& seen) const {
  Candidate best{.seen = seen};
  int fewest = 0;
  for (const Pokemon* set : sets_of(seen.species)) {
    const int count = misfits(seen, *set, exact_hp_);
    if (best.sets.empty() || count < fewest) {
      best.sets.clear();
      fewest = count;
    }
    if (count == fewest) best.sets.push_back(set);
  }
  return best;
}

Pokemon TeamSampler::draw_set(const Candidate& candidate, Random& random) const {
  const auto& [seen, sets] = candidate;
  return fitted_set(seen, sets.empty() ? improvised_set(seen.species, seen.level, random) : *any_of(sets, random),
                    exact_hp_);
}

Pokemon TeamSampler::draw_stranger(const Team& team, Random& random) const {
  if (pool_.empty())
    return improvised_set(static_cast<Species>(1 + random.below(kSpeciesCount)), team[0].level, random);
  std::array<Species, kPartySize> present{};
  std::transform(team.begin(), team.end(), present.begin(), [](const Pokemon& member) { return member.species; });
  std::ranges::sort(present);
  const std::span taken(present.begin(), std::unique(present.begin(), present.end()));

  // Counts through the pool, stepping over the species that the team has.
  auto others = std::ssize(pool_);
  for (const Species species : taken) others -= std::ssize(sets_of(species));
  if (others == 0) return *any_of(pool_, random);
  std::ptrdiff_t nth = random.below(static_cast<int>(others));
  for (const Species species : taken) nth += nth >= starts_[index(species)] ? std::ssize(sets_of(species)) : 0;
  return *pool_[nth];
}

Team TeamSampler::draw(Random& random) const {
  Team team;
  for (const Candidate& seen : seen_) team.push_back(draw_set(seen, random));
  for (Options left((std::uint64_t{1} << previewed_.size()) - 1); team.size() < party_size_ && !left.empty();) {
    const int chosen = any_of(left, random);
    left.remove(chosen);
    team.push_back(draw_set(previewed_[chosen], random));
  }
  while (team.size() < party_size_) team.push_back(draw_stranger(team, random));
  return team;
}

std::optional<Team> fitted_team(const View& view, const Team& foe) {
  if (foe.size() != view.foe.party_size) return std::nullopt;
  const bool exact_hp = view.display.exact_hp;
  Team rest = foe;
  auto* unseen = rest.begin();
  for (const SeenPokemon& seen : view.foe.party) {
    auto* found = std::find_if(unseen, rest.end(), [&](const Pokemon& set) {
      return set.species == seen.species && misfits(seen, set, exact_hp) == 0;
    });
    if (found == rest.end()) return std::nullopt;
    std::rotate(unseen, found, found + 1);
    fit_moves(seen, *unseen++);
  }
  return rest;
}

}  // namespace thickclub
