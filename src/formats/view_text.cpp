#include "formats/view_text.hpp"

#include <fmt/format.h>

#include <vector>

#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/protocol/words.hpp"

namespace thickclub {
namespace {

std::string pokemon_line(const SeenPokemon& seen, bool is_active, bool exact_hp) {
  std::vector<std::string_view> moves;
  for (const Move move : seen.moves) {
    if (move != Move::None || !seen.all_moves_known) moves.push_back(move == Move::None ? "?" : name(move));
  }
  const std::string hp = exact_hp ? fmt::format("{}/{}", seen.hp, seen.max_hp) : fmt::format("{}%", seen.hp);
  const std::string_view item = !seen.item_known ? "?" : seen.item == Item::None ? "no item" : name(seen.item);
  return fmt::format("{} {:<11} {:>7} {:<3} {:<13} {}\n", is_active ? '>' : ' ', name(seen.species), hp,
                     status_word(seen.status, false), item, fmt::join(moves, ", "));
}

std::vector<std::string> conditions(const SeenSide& side) {
  const Transient& now = side.active.conditions;
  std::vector<std::string> words;
  for (int stat = 0; stat < kStageCount; ++stat) {
    if (now.stages[stat] != 0) words.push_back(fmt::format("{} {:+}", name(static_cast<Stat>(stat)), now.stages[stat]));
  }
  for (const Volatile condition : each_in(now.volatiles)) words.emplace_back(label(condition));
  for (std::size_t timer = 0; timer < side.timers.size(); ++timer) {
    if (side.timers[timer] != 0) words.emplace_back(label(static_cast<Timer>(timer)));
  }
  if (side.spikes) words.emplace_back("spikes");
  return words;
}

}  // namespace

std::string view_text(const View& view) {
  std::string text = fmt::format("Turn {}, as {} sees it", view.turn, label(view.viewer));
  text += view.weather == Weather::None ? "\n" : fmt::format(", in {}\n", label(view.weather));
  for (const SideId id : {view.viewer, other(view.viewer)}) {
    const SeenSide& side = view.side(id);
    const std::vector<std::string> words = conditions(side);
    text += fmt::format("\n{}{}{}\n", label(id), words.empty() ? "" : ": ", fmt::join(words, ", "));
    for (std::size_t member = 0; member < side.party.size(); ++member) {
      text +=
          pokemon_line(side.party[member], member == side.active.member, id == view.viewer || view.display.exact_hp);
    }
    if (side.party.size() < side.party_size)
      text += fmt::format("  and {} not yet seen\n", side.party_size - side.party.size());
  }
  return text;
}

}  // namespace thickclub
