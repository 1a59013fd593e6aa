#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace thickclub {

// Writes compact JSON in the order of the calls. It builds no tree, and keeps the JSON library, which is slow to
// compile, out of its users' files. A class that overrides all that is virtual gets the values in place of the text.
class JsonWriter {
 public:
  virtual ~JsonWriter() = default;

  virtual JsonWriter& begin_object() { return open('{'); }
  virtual JsonWriter& end_object() { return close('}'); }
  virtual JsonWriter& begin_array() { return open('['); }
  virtual JsonWriter& end_array() { return close(']'); }

  virtual JsonWriter& key(std::string_view name) { return JsonWriter::string(name).close(':'); }

  // Text, a number, a bool, nullptr, an optional, a range of any of them, or whatever has a write_json(JsonWriter&, T).
  template <class T>
  JsonWriter& value(const T& item) {
    if constexpr (requires { write_json(*this, item); }) {
      write_json(*this, item);
      return *this;
    } else if constexpr (std::same_as<T, std::nullptr_t>) {
      return null();
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return string(item);
    } else if constexpr (std::same_as<T, bool>) {
      return boolean(item);
    } else if constexpr (std::signed_integral<T>) {
      return integer(item);
    } else if constexpr (std::unsigned_integral<T>) {
      return natural(item);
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
  virtual JsonWriter& raw(std::string_view json);

  const std::string& text() const { return text_; }

 private:
  virtual JsonWriter& null() { return JsonWriter::raw("null"); }
  virtual JsonWriter& boolean(bool truth) { return JsonWriter::raw(truth ? "true" : "false"); }
  virtual JsonWriter& integer(std::int64_t number) { return JsonWriter::raw(std::to_string(number)); }
  virtual JsonWriter& natural(std::uint64_t number) { return JsonWriter::raw(std::to_string(number)); }
  virtual JsonWriter& real(double number);
  virtual JsonWriter& string(std::string_view text);

  JsonWriter& open(char bracket) { return JsonWriter::raw({&bracket, 1}); }
  JsonWriter& close(char mark) {
    text_ += mark;
    return *this;
  }

  std::string text_;
};

}  // namespace thickclub
