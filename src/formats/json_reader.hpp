// JSON whose values remember their lines, so that a fault in a user's file can be pointed at.
#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "formats/place.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxJsonDepth = 32;
inline constexpr std::size_t kMaxJsonValues = 5'000'000;

// Asking a value for what it is not throws an InputError with its file, line and key.
struct JsonValue {
  struct Array : std::vector<JsonValue> {};
  struct Object : std::vector<JsonValue> {};

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object> content;
  std::string key;  // of a member of an object
  Place place;

  bool is_null() const { return std::holds_alternative<std::nullptr_t>(content); }
  bool is_text() const { return std::holds_alternative<std::string>(content); }
  bool is_array() const { return std::holds_alternative<Array>(content); }
  bool is_object() const { return std::holds_alternative<Object>(content); }

  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double real() const;
  const std::string& text() const;
  std::span<const JsonValue> elements() const;
  std::span<const JsonValue> members() const;

  // The member with this key. Null if there is none, if it is JSON's null, or if this is not an object.
  const JsonValue* find(std::string_view name) const;
  const JsonValue& at(std::string_view name) const;
};

class JsonWriter;
void write_json(JsonWriter& out, const JsonValue& value);

// Every value at the top of `text`: one for JSON, or several for JSON Lines. `start` is where the text begins, and
// its source must outlive the values.
std::vector<JsonValue> read_json_values(std::string_view text, Place start);

// The same, for text that must hold exactly one value.
JsonValue read_json(std::string_view text, Place start);

}  // namespace thickclub
