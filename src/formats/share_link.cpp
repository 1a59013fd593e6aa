#include "formats/share_link.hpp"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <iterator>
#include <utility>

#include "battle/teams.hpp"
#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/text.hpp"

namespace thickclub::stadium {
namespace {

constexpr char kOwnMark = '0';  // no species begins with a digit
constexpr std::string_view kSumKey = "&sum=";
constexpr std::size_t kMaxNicknameBytes = 72;

[[noreturn]] void damaged(std::string_view why) { throw InputError(fmt::format("this link is damaged: {}", why)); }

// FNV-1a, folded to 24 bits.
std::string checksum(std::string_view text) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  return fmt::format("{:06x}", (hash >> 24) ^ (hash & 0xFFFFFF));
}

// Calls visit(field, least, most) for each number of one's own Pokémon, in the order of the link.
template <class Visit>
void each_field(Pokemon& pokemon, Visit visit) {
  visit(pokemon.species, 1, kSpeciesCount);
  visit(pokemon.level, 1, kMaxLevel);
  for (Move& move : pokemon.moves) visit(move, 0, kMoveCount);
  for (std::uint8_t& ups : pokemon.pp_ups) visit(ups, 0, kMaxPpUps);
  for (auto* dv : {&pokemon.dvs.atk, &pokemon.dvs.def, &pokemon.dvs.spe, &pokemon.dvs.spc}) visit(*dv, 0, kMaxDv);
  StatExp& exp = pokemon.stat_exp;
  for (auto* amount : {&exp.hp, &exp.atk, &exp.def, &exp.spe, &exp.spc}) visit(*amount, 0, kMaxStatExp);
  visit(pokemon.friendship, 0, 255);
  Stats& s = pokemon.stats;
  for (auto* stat : {&s.hp, &s.atk, &s.def, &s.spe, &s.spa, &s.spd}) visit(*stat, 1, kMaxStat);
}

constexpr std::size_t hex_digits(int most) { return (std::bit_width(static_cast<unsigned>(most)) + 3U) / 4; }

int take_hex(std::string_view& text, int least, int most) {
  const std::string_view digits = text.substr(0, hex_digits(most));
  int value = -1;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
  if (end != digits.data() + hex_digits(most) || value < least || value > most) damaged("a Pokémon is unreadable");
  text.remove_prefix(digits.size());
  return value;
}

Draftee read_own(std::string_view hex) {
  Pokemon pokemon;
  each_field(pokemon,
             [&]<class T>(T& field, int least, int most) { field = static_cast<T>(take_hex(hex, least, most)); });
  const auto is_move = [](Move move) { return move != Move::None; };
  if (!is_move(pokemon.moves[0]) || !std::ranges::is_partitioned(pokemon.moves, is_move)) damaged("a move is missing");
  std::string nickname;
  while (!hex.empty()) nickname += static_cast<char>(take_hex(hex, 0, 255));
  return own_draftee(pokemon, printable(nickname));
}

std::string species_id(Species species) { return normalise(showdown_name(species)); }

std::vector<std::string_view> at_most_six(std::string_view list) {
  auto pieces = split(list, '-');
  if (pieces.size() > kPartySize) damaged("a team has more than six Pokémon");
  return pieces;
}

Draftee read_draftee(std::string_view text) {
  const std::size_t dot = text.find('.');
  Draftee draftee = read_draftee_id(text.substr(0, dot));
  if (dot != std::string_view::npos) draftee.item = item_named(text.substr(dot + 1));
  return draftee;
}

int read_order(const Link& link, std::string_view digits) {
  if (link.cup == nullptr) damaged("it names no cup");
  return read_number(digits, "the opponent", 1, static_cast<int>(opponents(*link.cup).size()));
}

void read_field(Link& link, std::string_view key, std::string_view value) {
  if (key == "cup" && link.cup == nullptr) {
    const auto cup = std::ranges::find(cups(), value, &Cup::id);
    if (cup == cups().end()) damaged(fmt::format("there is no cup {}", quote(value)));
    link.cup = &*cup;
  } else if (key == "team") {
    link.team.clear();
    std::ranges::transform(at_most_six(value), std::back_inserter(link.team), read_draftee);
  } else if (key == "view") {
    const auto view = std::ranges::find(kLinkViews, value);
    if (view == kLinkViews.end()) damaged(fmt::format("there is no view {}", quote(value)));
    link.view = *view;
  } else if (key == "foe") {
    link.foe = read_order(link, value);
  } else if (key.starts_with("vs")) {
    Lineup& lineup = link.versus[read_order(link, key.substr(2))] = {};
    if (link.cup->mode != Mode::ChallengeCup) damaged("this cup's opponents have fixed teams");
    for (const std::string_view id : at_most_six(value)) lineup.push_back(species_named(id));
  }
}

void check_version(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('&'));
  if (!first.starts_with("v=")) damaged("its beginning is missing");
  if (first.size() < text.size() && first != fmt::format("v={}", kLinkVersion)) {
    throw InputError(
        fmt::format("this link has version {}, and this page reads version {}", quote(first.substr(2)), kLinkVersion));
  }
}

}  // namespace

Draftee own_draftee(Pokemon pokemon, std::string nickname) {
  while (nickname.size() > kMaxNicknameBytes) {
    // Drops the last whole character.
    const auto is_start = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
    while (nickname.size() > 1 && !is_start(nickname.back())) nickname.pop_back();
    nickname.pop_back();
  }
  const Item item = std::exchange(pokemon.item, Item::None);
  return {pokemon.species, item, pokemon, std::move(nickname)};
}

std::string draftee_id(const Draftee& draftee) {
  if (!draftee.own) return species_id(draftee.species);
  std::string id(1, kOwnMark);
  const auto put_hex = [&id](auto value, int /*least*/, int most) {
    std::array<char, hex_digits(kMaxStatExp)> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<int>(value), 16).ptr;
    id.append(hex_digits(most) - static_cast<std::size_t>(end - digits.data()), '0').append(digits.data(), end);
  };
  Pokemon pokemon = *draftee.own;
  each_field(pokemon, put_hex);
  for (const unsigned char byte : draftee.nickname) put_hex(byte, 0, 255);
  return id;
}

Draftee read_draftee_id(std::string_view id) {
  return id.starts_with(kOwnMark) ? read_own(id.substr(1)) : Draftee{species_named(id)};
}

std::string write_link(const Link& link) {
  std::string text = fmt::format("v={}&cup={}", kLinkVersion, link.cup->id);
  for (const Draftee& draftee : link.team) {
    text.append(&draftee == link.team.data() ? "&team=" : "-").append(draftee_id(draftee));
    if (draftee.item != Item::None) text.append(".").append(normalise(name(draftee.item)));
  }
  if (link.view != Link{}.view) text.append("&view=").append(link.view);
  if (link.foe != Link{}.foe) text += fmt::format("&foe={}", link.foe);
  for (const auto& [order, lineup] : link.versus) {
    for (const Species& species : lineup) {
      text.append(&species == lineup.begin() ? fmt::format("&vs{}=", order) : "-").append(species_id(species));
    }
  }
  return seal_link(text);
}

Link read_link(std::string_view text) {
  if (text.size() > kMaxLinkBytes) damaged(fmt::format("it is longer than {} bytes", kMaxLinkBytes));
  check_version(text);
  const std::size_t sum = text.rfind(kSumKey);
  if (sum == std::string_view::npos) damaged("its end is missing");
  const std::string_view body = text.substr(0, sum);
  if (text.substr(sum + kSumKey.size()) != checksum(body)) damaged("a part of it was changed or lost");

  Link link;
  for (const std::string_view field : split(body, '&')) {
    const std::size_t equals = field.find('=');
    read_field(link, field.substr(0, equals), field.substr(equals + 1));
  }
  if (link.cup == nullptr || write_link(link) != text) damaged("it is not as this page writes its links");
  return link;
}

std::string seal_link(std::string_view fields) { return fmt::format("{}{}{}", fields, kSumKey, checksum(fields)); }

}  // namespace thickclub::stadium
