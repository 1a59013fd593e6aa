#include "formats/json_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "dex/lookup.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

// Walks the text for the parser, and leaves word of how far it has come.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  Cursor& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const Cursor&) const = default;
};

using Taker = std::function<bool(const JsonValue&)>;

// Receives the parser's events.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, Place start, const Taker& take)
      : take_(take),
        end_(trim(text).data() + trim(text).size()),
        reached_(text.data()),
        counted_(text.data()),
        place_(start) {
    place_.line = std::max<std::size_t>(place_.line, 1);
  }

  std::vector<JsonValue> read_all() {
    while (!trim({reached_, end_}).empty()) {
      const bool is_strict = false;  // stop after one value, since more may follow
      nlohmann::json::sax_parse(Cursor{reached_, &reached_}, Cursor{end_, &reached_}, this,
                                nlohmann::json::input_format_t::json, is_strict);
    }
    return std::move(values_);
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) {
    return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value)) : add(static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& name) {
    key_ = name;
    return true;
  }
  bool start_array(std::size_t /*size*/) { return open<JsonValue::Array>(); }
  bool start_object(std::size_t /*size*/) { return open<JsonValue::Object>(); }
  bool end_array() { return close<JsonValue::Array>(); }
  bool end_object() { return close<JsonValue::Object>(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    std::string_view cause = error.what();  // "[code] parse error at …: syntax error … - CAUSE; last read: …"
    cause = cause.substr(0, cause.find("; last read"));
    for (const std::string_view mark : {"] ", " - "}) {
      if (const std::size_t at = cause.find(mark); at != std::string_view::npos) cause.remove_prefix(at + mark.size());
    }
    here().fail(fmt::format("this is not valid JSON: {}", printable(cause.substr(0, 100))));
  }

 private:
  // The parser reads one character past a number, so the last one read is not counted.
  const Place& here() {
    if (counted_ < reached_) {
      place_.line += std::count(counted_, reached_ - 1, '\n');
      counted_ = reached_ - 1;
    }
    return place_;
  }

  // An element gets its list's key, unless that is too long to be one of ours, or to copy so often.
  std::string_view next_key() const {
    constexpr std::size_t kLongest = 32;
    if (starts_.empty()) return {};
    const JsonValue& parent = values_[starts_.back() - 1];
    if (parent.is_object()) return key_;
    return parent.key.size() <= kLongest ? parent.key : std::string_view();
  }

  template <class T>
  void push(T content) {
    if (++count_ > kMaxJsonValues) here().fail(fmt::format("the JSON has over {} values, the limit", kMaxJsonValues));
    values_.push_back({std::move(content), std::string(next_key()), here()});
  }

  // The last value is complete.
  bool offer() {
    const bool is_at_top = values_.size() == 1 || (values_.size() == 2 && starts_.size() == 1 && values_[0].is_array());
    if (is_at_top && take_ && take_(values_.back())) {
      values_.pop_back();
      count_ = values_.size();
    }
    return true;
  }

  template <class T>
  bool add(T content) {
    push(std::move(content));
    return offer();
  }

  template <class Container>
  bool open() {
    if (starts_.size() == kMaxJsonDepth) here().fail(fmt::format("the JSON is nested over {} deep", kMaxJsonDepth));
    push(Container{});
    starts_.push_back(values_.size());
    return true;
  }

  template <class Container>
  bool close() {
    const auto first = values_.begin() + static_cast<std::ptrdiff_t>(starts_.back());
    starts_.pop_back();
    std::get<Container>(first[-1].content).assign(std::move_iterator(first), std::move_iterator(values_.end()));
    values_.erase(first, values_.end());
    return offer();
  }

  const Taker& take_;
  const char* end_;
  const char* reached_;
  const char* counted_;
  Place place_;
  std::string key_;
  std::size_t count_ = 0;
  std::vector<JsonValue> values_;    // each open container, followed by its children so far
  std::vector<std::size_t> starts_;  // where those children begin
};

std::string subject(const JsonValue& value) { return value.key.empty() ? "this value" : quote(value.key); }

[[noreturn]] void expected(const JsonValue& value, std::string_view kind) {
  value.place.fail(fmt::format("{} should be {}", subject(value), kind));
}

template <class T>
const T& content_as(const JsonValue& value, std::string_view kind) {
  const T* content = std::get_if<T>(&value.content);
  if (content == nullptr) expected(value, kind);
  return *content;
}

}  // namespace

bool JsonValue::boolean() const { return content_as<bool>(*this, "true or false"); }
const std::string& JsonValue::text() const { return content_as<std::string>(*this, "text"); }
std::span<const JsonValue> JsonValue::elements() const { return content_as<Array>(*this, "a list"); }
std::span<const JsonValue> JsonValue::members() const { return content_as<Object>(*this, "an object"); }

std::span<const JsonValue> JsonValue::elements(std::size_t least, std::size_t most) const {
  const std::size_t size = elements().size();
  if (size >= least && size <= most) return elements();
  const std::string wanted = least == most ? std::to_string(most) : fmt::format("{} to {}", least, most);
  place.fail(fmt::format("{} should list {}, not {}", subject(*this), wanted, size));
}

double JsonValue::real() const {
  const auto* whole = std::get_if<std::int64_t>(&content);
  return whole != nullptr ? static_cast<double>(*whole) : content_as<double>(*this, "a number");
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
  std::optional<std::int64_t> whole;
  if (const auto* exact = std::get_if<std::int64_t>(&content)) whole = *exact;
  const auto* number = std::get_if<double>(&content);
  if (number != nullptr && std::abs(*number) < 1e15 && *number == std::floor(*number)) whole = std::llround(*number);
  if (!whole || *whole < least || *whole > most)
    expected(*this, fmt::format("a whole number from {} to {}", least, most));
  return *whole;
}

const JsonValue* JsonValue::find(std::string_view name) const {
  if (!is_object()) return nullptr;
  const JsonValue* found = nullptr;
  for (const JsonValue& member : members()) {
    if (member.key != name) continue;
    if (found != nullptr) member.place.fail(quote(name) + " is given twice");
    found = &member;
  }
  return found == nullptr || found->is_null() ? nullptr : found;
}

const JsonValue& JsonValue::at(std::string_view name) const {
  if (!is_object()) expected(*this, "an object");
  const JsonValue* member = find(name);
  if (member == nullptr) place.fail(quote(name) + " is missing");
  return *member;
}

std::vector<JsonValue> read_json_values(std::string_view text, Place start, const Taker& take) {
  return TreeBuilder(text, start, take).read_all();
}

JsonValue read_json(std::string_view text, Place start) {
  std::vector<JsonValue> values = read_json_values(text, start);
  if (values.empty()) start.fail("there is no JSON here");
  if (values.size() > 1) values[1].place.fail("more follows the end of the JSON");
  return std::move(values.front());
}

}  // namespace thickclub
