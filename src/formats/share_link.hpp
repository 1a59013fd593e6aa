// The part of the web page's address that holds its state, such as
// "v=1&cup=little-cup-r1&team=abra.mintberry-onix&view=opponent&foe=3&sum=b60967".
// It ends with a checksum, so that a link that was cut short or changed is never taken for another team.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "stadium/lineup.hpp"

namespace thickclub::stadium {

inline constexpr int kLinkVersion = 1;
inline constexpr std::size_t kMaxLinkBytes = 8192;
inline constexpr std::array<std::string_view, 5> kLinkViews{"cup", "opponent", "plan", "practise", "sheet"};

// One place in a team that is being built. A rental is only a species, since each cup has its own.
struct Draftee {
  Species species = Species::None;
  Item item = Item::None;
  std::optional<Pokemon> own;  // without its item
  std::string nickname;        // of one's own

  bool operator==(const Draftee&) const = default;
};

Draftee own_draftee(Pokemon pokemon, std::string nickname);

// Letters and digits that stand for all of a draftee but its item.
std::string draftee_id(const Draftee& draftee);
Draftee read_draftee_id(std::string_view id);

struct Link {
  const Cup* cup = nullptr;
  std::vector<Draftee> team;  // at most six, and not yet checked against the cup's rules
  std::string_view view = kLinkViews.front();
  int foe = 1;                   // the opponent in view, by its order in the cup
  std::map<int, Lineup> versus;  // Challenge Cup: the species that each opponent has shown, by its order

  bool operator==(const Link&) const = default;
};

std::string write_link(const Link& link);

// The fields of a link, with their checksum after them.
std::string seal_link(std::string_view fields);

// Throws an InputError for anything that write_link() would not have written.
Link read_link(std::string_view text);

}  // namespace thickclub::stadium
