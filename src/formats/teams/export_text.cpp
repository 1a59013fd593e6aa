// Reads Showdown's export text. Each line is known by its content, since pasting adds and drops blank lines.
#include <fmt/core.h>

#include "dex/names.hpp"
#include "formats/teams/contents.hpp"
#include "formats/teams/lines.hpp"
#include "formats/teams/showdown_set.hpp"

namespace thickclub {
namespace {

// "Nickname (Species) (M) @ Item", of which only the species is needed.
struct Header {
  std::string_view nickname, species, gender;
  std::optional<std::string_view> item;
};

// Takes "(…)" off the end of the text, and returns what was inside.
std::string_view take_brackets(std::string_view& text) {
  const std::size_t open = text.rfind('(');
  if (open == npos || !text.ends_with(')')) return {};
  const std::string_view inside = trim(text.substr(open + 1, text.size() - open - 2));
  text = trim(text.substr(0, open));
  return inside;
}

Header split_header(std::string_view line) {
  Header header;
  if (const std::size_t at = line.rfind('@'); at != npos) {
    const std::string_view item = trim(line.substr(at + 1));
    if (!item.ends_with(')') || normalise(item) == "noitem") {  // otherwise the sign is in a nickname
      header.item = item;
      line = trim(line.substr(0, at));
    }
  }
  const std::string_view whole = line;
  std::string_view inside = take_brackets(line);
  if (inside.size() <= 6 && is_one_of(normalise(inside), {"m", "f", "n", "male", "female"})) {
    header.gender = inside;
    if (normalise(line) == "nidoran") line = whole;
    inside = line == whole ? "" : take_brackets(line);
  }
  header.species = inside.empty() ? line : inside;
  if (!inside.empty()) header.nickname = line;
  return header;
}

std::optional<std::string_view> after_bullet(std::string_view line) {
  for (const std::string_view bullet : {"-", "~", "*", "•", "–", "—", "−"}) {
    if (line.starts_with(bullet)) return trim(line.substr(bullet.size()));
  }
  return std::nullopt;
}

enum class Property : std::uint8_t {
  Level,
  Happiness,
  Evs,
  Ivs,
  HiddenPower,
  Shiny,
  Item,
  Gender,
  Nature,
  Moves,
  PpUps,
  Ignored
};

// What the key of a "Key: value" line sets. Showdown writes the ignored ones into teams of any generation.
std::optional<Property> find_property(std::string_view key) {
  if (is_one_of(key, {"ability", "trait", "pokeball", "teratype", "dynamaxlevel", "gigantamax"}))
    return Property::Ignored;
  if (is_one_of(key, {"level", "lvl", "lv"})) return Property::Level;
  if (is_one_of(key, {"happiness", "friendship"})) return Property::Happiness;
  if (is_one_of(key, {"evs", "ev"})) return Property::Evs;
  if (is_one_of(key, {"ivs", "iv", "dvs", "dv"})) return Property::Ivs;
  if (key == "hiddenpower") return Property::HiddenPower;
  if (key == "shiny") return Property::Shiny;
  if (key == "item") return Property::Item;
  if (key == "gender") return Property::Gender;
  if (key == "nature") return Property::Nature;
  if (key == "moves") return Property::Moves;
  if (key == "ppups") return Property::PpUps;
  return std::nullopt;
}

bool is_move(std::string_view text) { return find_move(text) || normalise(text).starts_with("hiddenpower"); }

// Whether a line looks like part of a set. A title may be "~ Mine ~" or "Baton Pass", but the line under one may not.
bool is_detail(std::string_view line, bool is_first) {
  if (const auto move = after_bullet(line)) return !is_first || is_move(*move);
  if (!is_first && is_move(line)) return true;
  const std::size_t colon = line.find(':');
  return colon != npos && find_property(normalise(line.substr(0, colon)));
}

constexpr auto kPropertyNames = std::to_array<Candidate>({{"Level"}, {"Happiness"}, {"EVs"}, {"IVs"}, {"Ability"}});

template <class Enum, int Count>
bool is_near_one_of(std::string_view words) {
  std::array<Candidate, Count> names;
  for (int i = 0; i < Count; ++i) names[i] = {name(static_cast<Enum>(i + 1))};
  return !nearest(words, names).empty();
}

// A slip such as "Earthqake" or "Level 50", which a blank line must not turn into a closing remark.
bool resembles_detail(std::string_view line) {
  const bool has_number = line.find_first_of("0123456789") != npos;
  if (has_number && !nearest(line.substr(0, line.find_first_of(" :")), kPropertyNames).empty()) return true;
  // What is as near to a species may begin the next set.
  const std::string_view words = after_bullet(line).value_or(line);
  return is_move(words) || (is_near_one_of<Move, kMoveCount>(words) && !is_near_one_of<Species, kSpeciesCount>(words));
}

// "@ Item", or the same after an ability in brackets.
bool is_item_line(std::string_view line) {
  const std::string_view ability = trim(line.substr(0, line.find('@')));
  return ability.empty() ||
         (ability.starts_with('[') && ability.ends_with(']') && ability.find_first_of("0123456789") == npos);
}

bool read_yes_or_no(std::string_view typed) {
  if (is_one_of(normalise(typed), {"yes", "y", "true"})) return true;
  if (is_one_of(normalise(typed), {"no", "n", "false"})) return false;
  throw InputError(quote(typed) + " is neither yes nor no");
}

class SetReader {
 public:
  explicit SetReader(Roster& roster) : roster_(roster) {}

  void read(std::string_view line, Place place) {
    if (is_decoration(line)) {
      follows_gap_ = follows_gap_ || line != "-";
      return;
    }
    place.blame([&] { read_content(line, place); });
    follows_gap_ = false;
  }

  void finish() {
    end_set();
    if (!prose_) return;
    if (roster_.pokemon.empty()) refuse_prose();
    roster_.notes.push_back(prose_->place.say("the text from here on is not a Pokémon, and is left out"));
  }

 private:
  struct Prose {
    std::string_view line;
    Place place;
  };

  void read_content(std::string_view line, Place place) {
    const Header header = split_header(line);
    const auto move = after_bullet(line);
    const bool is_plain = !move && !line.contains(':') && !line.starts_with('[') && !line.starts_with('@');
    if (is_plain && header.item && find_item(*header.item)) return begin_set(header, place);
    if ((is_plain || !header.nickname.empty()) && find_showdown_species(header.species))
      return begin_set(header, place);
    if (set_ && !prose_ && read_detail(*set_, line, place)) return;

    // Prose is a title before the sets or a remark after them. Anywhere else it is a mistake, and so it is when
    // details follow, as under a misspelt species.
    if (is_detail(line, !prose_)) {
      if (prose_) refuse_prose();
      throw InputError(quote(line) + " comes before any Pokémon");
    }
    if (set_ && !prose_ && (!follows_gap_ || resembles_detail(line))) {
      throw InputError("cannot read " + quote(line) + hint(line));
    }
    if (!prose_ || follows_gap_ || !set_) prose_ = {line, place};
  }

  void begin_set(const Header& header, Place place) {
    if (set_ && prose_) refuse_prose();
    end_set();
    prose_.reset();
    seen_.clear();
    has_bullets_ = false;
    ShowdownSet& set = set_.emplace(place);
    set.set_species(header.species);
    set.nickname = header.nickname;
    set.set_gender(header.gender);
    set.set_item(header.item.value_or(""));
  }

  void end_set() {
    if (set_) set_->add_to(roster_);
    set_.reset();
  }

  // False if the line is not a move or a property.
  bool read_detail(ShowdownSet& set, std::string_view line, Place place) {
    if (const auto move = after_bullet(line)) {
      has_bullets_ = true;
      set.add_move(*move);
    } else if (const std::size_t colon = line.find(':'); colon != npos) {
      return read_property(set, normalise(line.substr(0, colon)), trim(line.substr(colon + 1)), place);
    } else if (is_item_line(line)) {
      if (const std::size_t at = line.find('@'); at != npos) set.set_item(line.substr(at + 1));
    } else {
      const std::string key = normalise(line.substr(0, line.find('(')));
      if (key.ends_with("nature")) {
        set.nature = key.substr(0, key.size() - 6);
      } else if (key == "shiny") {
        set.claims_shiny = true;
      } else if (!has_bullets_ && is_move(line)) {  // a web page's list loses its bullets
        set.add_move(line);
      } else {
        return false;
      }
    }
    return true;
  }

  bool read_property(ShowdownSet& set, const std::string& typed_key, std::string_view value, Place place) {
    const auto property = find_property(typed_key);
    if (!property) return false;
    if (*property == Property::Ignored) return true;
    if (std::ranges::contains(seen_, *property))
      throw InputError("this line repeats one above; is a Pokémon's name missing?");
    seen_.push_back(*property);
    switch (*property) {
      case Property::Level: set.level = read_number(value, "a level", 1, kMaxLevel); break;
      case Property::Happiness: set.happiness = read_number(value, "happiness", 0, 255); break;
      case Property::Evs:
        set.nature += take_brackets(value);
        set.evs = read_spread(value, place, "an EV", kMaxEv);
        break;
      case Property::Ivs:
        set.ivs = typed_key.starts_with('d') ? read_spread(value, place, "a DV", kMaxDv, 2)
                                             : read_spread(value, place, "an IV", kMaxIv);
        break;
      case Property::HiddenPower: set.set_hidden_power(value); break;
      case Property::Shiny: set.claims_shiny = read_yes_or_no(value); break;
      case Property::Item: set.set_item(value); break;
      case Property::Gender: set.set_gender(value); break;
      case Property::Nature: set.nature = value; break;
      case Property::Moves:
        for (const std::string_view move : split(value, value.contains(',') ? ',' : '/')) set.add_move(trim(move));
        break;
      case Property::PpUps: set.set_pp_ups(value); break;
      case Property::Ignored: break;
    }
    return true;
  }

  static std::string hint(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == npos) return R"(; a move is written "- Surf", and a level "Level: 50")";
    return suggestion(line.substr(0, colon), kPropertyNames);
  }

  [[noreturn]] void refuse_prose() const {
    const Prose prose = prose_.value_or(Prose{});
    prose.place.blame([&] { species_named(split_header(prose.line).species); });
    prose.place.fail("cannot read " + quote(prose.line));
  }

  Roster& roster_;
  std::optional<ShowdownSet> set_;
  std::vector<Property> seen_;
  std::optional<Prose> prose_;
  bool follows_gap_ = false;
  bool has_bullets_ = false;
};

}  // namespace

bool may_hold_sets(std::string_view text, Place start) {
  bool found = false;
  for_each_line(text, start, [&](std::string_view line, Place place) {
    if (found || is_decoration(line)) return;
    found = is_detail(line, place.line == start.line) || find_showdown_species(split_header(line).species);
  });
  return found;
}

void read_export_sets(std::string_view text, Place start, Roster& roster) {
  SetReader reader(roster);
  for_each_line(text, start, [&](std::string_view line, Place place) { reader.read(line, place); });
  reader.finish();
}

}  // namespace thickclub
