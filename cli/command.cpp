#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/text.hpp"

namespace thickclub::cli {
namespace {

std::optional<std::uint64_t> parse_count(std::string text) {
  std::erase(text, '_');
  if (text.starts_with("0x") || text.starts_with("0X")) return parse_all<std::uint64_t>(text.substr(2), 16);
  const auto groups = split(text, ',');
  for (std::size_t i = 1; i < groups.size(); ++i) {
    if (groups[i].size() != 3) return std::nullopt;  // "1,5" is not fifteen
  }
  std::erase(text, ',');
  if (text.find_first_of("eE") == std::string::npos) return parse_all<std::uint64_t>(text);
  const auto real = parse_all<double>(text);
  if (!real || *real < 0 || *real > 1e18 || *real != std::floor(*real)) return std::nullopt;
  return static_cast<std::uint64_t>(*real);
}

}  // namespace

Parameter& Parameter::required() {
  is_required = true;
  return *this;
}

Parameter& Parameter::optional() {
  is_required = false;
  return *this;
}

Parameter& Parameter::file() {
  is_file = true;
  return shown_as("FILE");
}

Parameter& Parameter::shown_as(std::string text) {
  value_name = std::move(text);
  return *this;
}

Parameter& Parameter::completed_by(std::function<Words()> names) {
  completions = std::move(names);
  return *this;
}

Parameter& Parameters::add(std::string_view name, std::string_view help,
                           std::function<void(const std::string&)> store) {
  Parameter& added = all_.emplace_back(Parameter{std::string(name), std::string(help), std::move(store)});
  added.is_required = added.is_positional();
  return added;
}

Parameter& Parameters::flag(std::string_view name, bool& value, std::string_view help) {
  return add(name, help, [&value](const std::string&) { value = true; }).shown_as("");
}

Parameter& Parameters::text(std::string_view name, std::string& value, std::string_view help) {
  Parameter& added = add(name, help, [&value](const std::string& word) { value = word; });
  added.default_value = value;
  return added;
}

Parameter& Parameters::texts(std::string_view name, Words& values, std::string_view help) {
  Parameter& added = add(name, help, [&values](const std::string& word) { values.push_back(word); });
  added.is_repeated = true;
  return added.optional();
}

Parameter& Parameters::choice(std::string_view name, std::string& value, const Words& choices, std::string_view help) {
  Parameter& added = add(name, help, [&value, choices](const std::string& word) {
    const auto chosen = std::ranges::find(choices, normalise(word), normalise);
    if (chosen == choices.end()) {
      throw InputError(fmt::format("{} is not one of {}", quote(word), fmt::join(choices, ", ")));
    }
    value = *chosen;
  });
  added.default_value = value;
  return added.shown_as(fmt::to_string(fmt::join(choices, "|"))).completed_by([choices] { return choices; });
}

Parameter& Parameters::add_count(std::string_view name, std::function<void(std::uint64_t)> store, std::string_view help,
                                 std::uint64_t least, std::uint64_t most) {
  const auto check_and_store = [store = std::move(store), least, most](const std::string& word) {
    const auto count = parse_count(word);
    if (!count || *count < least || *count > most) {
      throw InputError(fmt::format("{} is not a whole number from {} to {}", quote(word), least, most));
    }
    store(*count);
  };
  return add(name, help, check_and_store).shown_as("N");
}

Parameter& Parameters::real(std::string_view name, double& value, std::string_view help, double least, double most) {
  Parameter& added = add(name, help, [&value, least, most](const std::string& word) {
    const auto number = parse_all<double>(word);
    if (!number || std::isnan(*number) || *number < least || *number > most) {
      throw InputError(fmt::format("{} is not a number from {} to {}", quote(word), least, most));
    }
    value = *number;
  });
  if (value >= least) added.default_value = fmt::to_string(value);
  return added.shown_as("X");
}

Parameters Command::parameters() {
  Parameters declared;
  declare(declared);
  declared.flag("--json", json, "Print JSON");
  return declared;
}

}  // namespace thickclub::cli
