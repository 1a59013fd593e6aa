#include "formats/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/json_reader.hpp"
#include "formats/text.hpp"

namespace thickclub {

JsonWriter& JsonWriter::raw(std::string_view json) {
  const bool follows_a_value = !text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':';
  if (follows_a_value) text_ += ',';
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  const bool is_plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
  if (is_plain) {
    open('"').text_ += text;
    return close('"');
  }
  const auto dump = [&](bool only_ascii) {
    return nlohmann::json(text).dump(-1, ' ', only_ascii, nlohmann::json::error_handler_t::replace);
  };
  // JSON allows some characters that a terminal obeys, or that end a line.
  const std::string json = dump(false);
  return raw(printable(json) == json ? json : dump(true));
}

JsonWriter& JsonWriter::real(double number) { return raw(nlohmann::json(number).dump()); }

void write_json(JsonWriter& out, const JsonValue& value) {
  if (!value.is_object()) return std::visit([&](const auto& content) { out.value(content); }, value.content);
  out.begin_object();
  for (const JsonValue& member : value.members()) out.field(member.key, member);
  out.end_object();
}

}  // namespace thickclub
