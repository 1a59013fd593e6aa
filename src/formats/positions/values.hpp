// Reads the single values of a position's objects, and names the field in any fault.
#pragma once

#include "dex/names.hpp"
#include "formats/json_reader.hpp"
#include "formats/positions/fields.hpp"
#include "formats/positions/words.hpp"
#include "formats/text.hpp"

namespace thickclub::positions {

using Keys = std::vector<std::string_view>;

// Runs `work`, and puts the value's line and key on a fault.
auto about(const JsonValue& value, auto work) {
  try {
    return work();
  } catch (const PlacedError&) {
    throw;
  } catch (const InputError& error) {
    value.place.fail(value.key.empty() ? error.what() : quote(value.key) + ": " + error.what());
  }
}

// Runs `work`, and adds to a fault which part of the position it is in.
auto within(std::string_view part, auto work) {
  try {
    return work();
  } catch (const PlacedError& error) {
    throw PlacedError(std::string(error.what()).append(" (in ").append(part).append(")"));
  }
}

auto word(const JsonValue& value, auto named) {
  return about(value, [&] { return named(value.text()); });
}

// The object with its keys spelt as in `keys`. Any other key is refused, except a comment.
inline JsonValue with_keys(JsonValue object, Keys keys) {
  keys.emplace_back("comment");
  object.members();
  for (JsonValue& member : std::get<JsonValue::Object>(object.content)) {
    member.key = keys[member.place.blame([&] { return word_among(member.key, keys, "a field"); })];
  }
  return object;
}

template <class Owner>
Keys operator+(Keys keys, std::span<const Field<Owner>> fields) {
  for (const Field<Owner>& field : fields) keys.push_back(field.key);
  return keys;
}

inline bool is_flag(const JsonValue& value) { return std::holds_alternative<bool>(value.content); }
inline bool means_none(const JsonValue& value) {
  return value.is_null() || is_one_of(normalise(value.text()), {"", "none"});
}
inline Move read_move(const JsonValue& value) { return means_none(value) ? Move::None : word(value, move_named); }

template <class Owner>
int read_value(const Field<Owner>& field, const Owner& owner, const JsonValue& value) {
  switch (field.kind) {
    case Kind::Flag: return value.boolean() ? 1 : 0;
    case Kind::Slot: return static_cast<int>(value.integer(field.least, field.most)) - 1;
    case Kind::Move: return index(read_move(value));
    case Kind::Weather: return index(word(value, weather_named));
    case Kind::Phase:
      return static_cast<int>(about(value, [&] { return word_among(value.text(), kPhaseLabels, "a phase"); }));
    case Kind::Number: break;
  }
  if (is_flag(value) && field.condition != Volatile::None) return field.usual(owner);
  if (is_flag(value) && field.is_timer) return value.boolean() ? field.most : 0;
  return static_cast<int>(value.integer(field.least, field.most));
}

template <class Owner>
void read_fields(const JsonValue& object, std::span<const Field<Owner>> fields, Owner& owner) {
  for (const Field<Owner>& field : fields) {
    if (!field.applies_to(owner)) continue;
    const JsonValue* value = object.find(field.key);
    field.set(owner, value != nullptr ? read_value(field, owner, *value) : field.usual(owner));
  }
}

}  // namespace thickclub::positions
