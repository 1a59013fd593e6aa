#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace thickclub {

// Writes compact JSON in the order of the calls. It builds no tree, and keeps the JSON library, which is slow to
// compile, out of its users' files.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }

  JsonWriter& key(std::string_view name) { return value(name).close(':'); }

  // Text, a number, a bool, nullptr, an optional, a range of any of them, or whatever has a write_json(JsonWriter&, T).
  template <class T>
  JsonWriter& value(const T& item) {
    if constexpr (requires { write_json(*this, item); }) {
      write_json(*this, item);
      return *this;
    } else if constexpr (std::same_as<T, std::nullptr_t>) {
      return raw("null");
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return string(item);
    } else if constexpr (std::same_as<T, bool>) {
      return raw(item ? "true" : "false");
    } else if constexpr (std::integral<T>) {
      return raw(std::to_string(item));
    } else if constexpr (std::floating_point<T>) {
      return real(item);
    } else if constexpr (requires { item.has_value(); }) {
      return item.has_value() ? value(*item) : value(nullptr);
    } else {
      begin_array();
      for (const auto& element : item) value(element);
      return end_array();
    }
  }

  template <class T>
  JsonWriter& field(std::string_view name, const T& item) {
    return key(name).value(item);
  }

  // A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  const std::string& text() const { return text_; }

 private:
  JsonWriter& string(std::string_view text);
  JsonWriter& real(double number);
  JsonWriter& open(char bracket) { return raw({&bracket, 1}); }
  JsonWriter& close(char mark) {
    text_ += mark;
    return *this;
  }

  std::string text_;
};

}  // namespace thickclub
