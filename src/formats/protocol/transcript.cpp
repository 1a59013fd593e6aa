#include "formats/protocol/transcript.hpp"

#include <fmt/core.h>

#include "formats/labels.hpp"
#include "view/revealed.hpp"

namespace thickclub {

Transcript::Transcript(const Teams& teams, const Names& names, bool exact_hp) : teams_(&teams), exact_hp_(exact_hp) {
  for (const SideId id : kSides) {
    Party& own = party(id);
    own.player = player_name(names.players[index(id)], id);
    const std::vector<std::string>& nicknames = names.nicknames[index(id)];
    for (const Pokemon& pokemon : teams.team(id)) {
      const std::size_t position = own.order.size();
      own.names.push_back(pokemon_name(position < nicknames.size() ? nicknames[position] : "", pokemon.species));
      own.order.push_back(position);
    }
  }
}

std::string Transcript::player(SideId id) const { return fmt::format("{}: {}", label(id), party(id).player); }

std::string Transcript::pokemon(SideId id) const {
  const Party& own = party(id);
  return std::string(label(id)).append(own.on_field ? "a: " : ": ").append(own.names[own.order[0]]);
}

std::string Transcript::benched(SideId id, int position) const {
  return std::string(label(id)).append(": ").append(party(id).names[position]);
}

std::string_view Transcript::status(SideId id, int position, Status status) const {
  return status_word(status, (party(id).badly_poisoned >> position & 1) != 0);
}

std::string Transcript::condition(SideId id, int position, const Member& member, bool exact) const {
  if (member.hp == 0) return "0 fnt";
  const int max_hp = teams_->team(id)[position].stats.hp;
  return fmt::format("{}/{}{}{}", exact ? member.hp : hp_percent(member.hp, max_hp), exact ? max_hp : 100,
                     member.status == Status::None ? "" : " ", status(id, position, member.status));
}

ProtocolLine Transcript::line(SideId id, std::string_view pattern, std::string_view detail) const {
  return {fmt::format(fmt::runtime(pattern), pokemon(id), pokemon(other(id)), detail)};
}

ProtocolLine Transcript::line_with_hp(const Battle& battle, SideId id, std::string_view pattern,
                                      std::string_view detail) const {
  const Side& side = battle.side(id);
  const auto text = [&, own = pokemon(id), foe = pokemon(other(id))](bool exact) {
    return fmt::format(fmt::runtime(pattern), own, foe, detail, condition(id, side.active, side, exact));
  };
  return {text(true), id, text(exact_hp_)};
}

std::size_t Transcript::end_of(Part part) const {
  std::size_t at = lines_.size();
  while (parts_[at - 1] > part) --at;
  return at;
}

void Transcript::add(ProtocolLine line, Part part) { place(std::move(line), part, end_of(part)); }

void Transcript::add_before(std::string_view kind, ProtocolLine line) {
  const std::size_t at = end_of(Part::Effect);
  place(std::move(line), Part::Effect, lines_[at - 1].text.starts_with(kind) ? at - 1 : at);
}

void Transcript::place(ProtocolLine line, Part part, std::size_t at) {
  lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(at), std::move(line));
  parts_.insert(parts_.begin() + static_cast<std::ptrdiff_t>(at), part);
}

void Transcript::tag_move(std::string_view tag) {
  for (std::size_t i = lines_.size(); i > settled_; --i) {
    std::string& text = lines_[i - 1].text;
    if (!text.starts_with("|move|") && !text.starts_with("|-anim|")) continue;
    if (tag == "[still]") {  // it has no target to animate
      const std::size_t target = text.find('|', text.find('|', text.find('|', 1) + 1) + 1) + 1;
      text.erase(target, text.find('|', target) - target);
    }
    text.append("|").append(tag);
    return;
  }
}

}  // namespace thickclub
