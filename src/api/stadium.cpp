// Cups and trainers, from their names.
#include "api/stadium.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "dex/names.hpp"

namespace thickclub::stadium {
namespace {

template <class T>
std::vector<Candidate> candidates(std::span<const T> all) {
  std::vector<Candidate> list;
  for (const T& each : all) list.push_back({each.id, each.name});
  return list;
}

template <class T>
const T* find_id(std::span<const T> all, std::string_view id) {
  const auto found = std::ranges::find(all, id, &T::id);
  return found == all.end() ? nullptr : &*found;
}

// If their own names do not fit, the trainers go by their cups' names too: "great ball round 1 chen".
std::vector<Candidate> trainers_for(std::string_view typed) {
  std::vector<Candidate> plain = candidates(trainers());
  if (!matches(typed, plain).empty()) return plain;
  static const auto kFullNames = [] {
    std::vector<std::string> names;
    for (const Trainer& trainer : trainers()) names.push_back(fmt::format("{} {}", trainer.cup->name, trainer.name));
    return names;
  }();
  std::vector<Candidate> full = plain;
  for (std::size_t i = 0; i < full.size(); ++i) full[i].name = kFullNames[i];
  return matches(typed, full).empty() ? plain : full;
}

template <class T>
std::vector<const T*> filtered(std::span<const T> all, std::span<const Candidate> names, std::string_view filter,
                               std::string_view kind) {
  std::vector<const T*> found;
  if (filter.empty()) {
    for (const T& each : all) found.push_back(&each);
    return found;
  }
  for (const std::size_t i : matches(filter, names)) found.push_back(&all[i]);
  if (found.empty())
    throw InputError(fmt::format("no {} matches {}{}", kind, quote(filter), suggestion(filter, names)));
  return found;
}

// A Japanese entry is meant only when nothing else fits.
std::vector<std::size_t> matching_trainers(std::string_view typed) {
  auto found = matches(typed, trainers_for(typed));
  const auto is_japanese = [](std::size_t i) { return trainers()[i].is_japanese; };
  if (!std::ranges::all_of(found, is_japanese)) std::erase_if(found, is_japanese);
  return found;
}

std::vector<Candidate> cups_and_trainers() {
  auto all = candidates(cups());
  all.append_range(candidates(trainers()));
  return all;
}

bool means_a_cup(std::string_view typed) {
  const auto cup_matches = matches(typed, candidates(cups()));
  if (cup_matches.empty()) return false;
  const Cup& first = cups()[cup_matches.front()];
  if (normalise(first.id) == normalise(typed) || normalise(first.name) == normalise(typed)) return true;
  const auto trainer_matches = matching_trainers(typed);
  return trainer_matches.size() != 1 && std::ranges::all_of(trainer_matches, [&](std::size_t i) {
           return std::ranges::contains(cup_matches, trainers()[i].cup - cups().data());
         });
}

// A whole id begins a name of its own, and a species is never part of one.
bool goes_on(const std::string& target, const std::string& word) {
  constexpr std::size_t kLongestName = 120;
  if (find_id(cups(), word) != nullptr || find_id(trainers(), word) != nullptr || find_species(word)) return false;
  const std::string longer = target + " " + word;
  return longer.size() <= kLongestName && !matching_trainers(longer).empty();
}

// Takes as many of the words as still fit some trainer or its cup.
std::string read_target(std::span<const std::string>& words) {
  std::string target = words.front();
  for (words = words.subspan(1); !words.empty() && goes_on(target, words.front()); words = words.subspan(1)) {
    target.append(" ").append(words.front());
  }
  return target;
}

}  // namespace

const Cup& cup_named(std::string_view typed) { return cups()[pick(typed, candidates(cups()), "cup")]; }

const Cup& entry_rules_named(std::string_view typed) {
  const auto found = matches(typed, candidates(cups()));
  const auto differs = [&](std::size_t i) {
    return cups()[i].mode != cups()[found[0]].mode || cups()[i].max_level != cups()[found[0]].max_level;
  };
  return found.empty() || std::ranges::any_of(found, differs) ? cup_named(typed) : cups()[found[0]];
}

const Trainer& trainer_named(std::string_view typed) {
  // Matching takes ten times as long as a prediction, so a program's loop over ids is spared it.
  if (const Trainer* exact = find_id(trainers(), typed)) return *exact;
  const auto found = matching_trainers(typed);
  return trainers()[found.size() == 1 ? found.front() : pick(typed, trainers_for(typed), "trainer")];
}

Target target_named(std::string_view typed) {
  if (means_a_cup(typed)) {
    const Cup& cup = cup_named(typed);
    return {&cup, opponents(cup), true};
  }
  if (matching_trainers(typed).empty()) {
    throw InputError(fmt::format("unknown trainer or cup {}{}", quote(typed), suggestion(typed, cups_and_trainers())));
  }
  const Trainer& trainer = trainer_named(typed);
  return {trainer.cup, {&trainer}, false};
}

std::vector<const Cup*> find_cups(std::string_view filter) {
  return filtered(cups(), candidates(cups()), filter, "cup");
}

std::vector<const Trainer*> find_trainers(std::string_view filter) {
  return filtered(trainers(), trainers_for(filter), filter, "trainer");
}

std::vector<Pool> find_pools(std::string_view filter) {
  std::vector<Pool> pools;
  for (const Cup* cup : find_cups(filter)) {
    if (cup->pool != Pool::None && !std::ranges::contains(pools, cup->pool)) pools.push_back(cup->pool);
  }
  if (pools.empty()) throw InputError(fmt::format("{} has no rentals: the game hands out its teams", quote(filter)));
  return pools;
}

Subject subject_named(std::string_view typed) {
  const auto species = find_species(typed);
  if (!species) {
    if (means_a_cup(typed) || !matching_trainers(typed).empty()) return target_named(typed);
    auto all = cups_and_trainers();
    for (const Pokemon& pokemon : rentals(Pool::PrimeCupR2)) all.push_back({name(pokemon.species)});
    throw InputError(fmt::format("unknown trainer, cup or rental {}{}", quote(typed), suggestion(typed, all)));
  }
  std::vector<Offer> offers;
  for (const Pool pool : find_pools("")) {
    if (const Pokemon* found = find_rental(pool, *species)) offers.push_back({pool, found});
  }
  if (offers.empty()) throw InputError(fmt::format("no cup has a rental {}", name(*species)));
  return offers;
}

std::string take_target(std::vector<std::string>& words) {
  words = split_names(words);
  std::span<const std::string> rest = words;
  std::string target = rest.empty() ? "" : read_target(rest);
  words.erase(words.begin(), words.end() - std::ssize(rest));
  return target;
}

std::vector<std::string> split_targets(std::span<const std::string> words) {
  const std::vector<std::string> pieces = split_names(words);
  std::vector<std::string> targets;
  for (std::span<const std::string> rest = pieces; !rest.empty();) targets.push_back(read_target(rest));
  return targets;
}

Challenger challenger_named(std::string_view typed) {
  // Much can be left out of a name here, since only the Challenge Cup is in question.
  const bool names_the_cup = normalise(typed).contains("challenge");
  const std::string full = "challenge-cup " + std::string(typed);
  const Target target = target_named(!names_the_cup && !matching_trainers(full).empty() ? full : typed);
  if (target.cup->mode != Mode::ChallengeCup) {
    throw InputError(fmt::format("{} is not part of the Challenge Cup", target.cup->id));
  }
  return {target.cup, target.is_whole_cup ? nullptr : target.trainers.front()};
}

}  // namespace thickclub::stadium
