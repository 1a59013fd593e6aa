// JSON whose values remember their lines, so that a fault in a user's file can be pointed at.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "formats/place.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxJsonDepth = 32;
inline constexpr std::size_t kMaxJsonValues = 2'000'000;  // that are held at once

// Asking a value for what it is not throws an InputError with its file, line and key.
struct JsonValue {
  struct Array : std::vector<JsonValue> {};
  struct Object : std::vector<JsonValue> {};

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object> content;
  std::string key;  // of a member of an object, or of the list that an element is in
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
  std::span<const JsonValue> elements(std::size_t least, std::size_t most) const;
  std::span<const JsonValue> members() const;

  // The member with this key. Null if there is none, if it is JSON's null, or if this is not an object.
  const JsonValue* find(std::string_view name) const;
  const JsonValue& at(std::string_view name) const;
};

class JsonWriter;
void write_json(JsonWriter& out, const JsonValue& value);

// Every value at the top of `text`: one for JSON, or several for JSON Lines. `start` is where the text begins, and
// its source must outlive the values.
//
// So that a long file need not be held whole, `take` is offered each value at the top and each element of a list there,
// as it is completed, until it declines one. What it takes is left out of the result.
std::vector<JsonValue> read_json_values(std::string_view text, Place start,
                                        const std::function<bool(const JsonValue&)>& take = {});

// For text that must hold exactly one value.
JsonValue read_json(std::string_view text, Place start);

}  // namespace thickclub
