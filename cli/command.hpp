// What a command is made of. Commands declare their parameters as plain data, from which come the parser, the help
// and the shell's completions.
#pragma once

#include <concepts>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thickclub::cli {

using Words = std::vector<std::string>;

// A name like "--seed" makes an option. A name like "TRAINER" makes a positional, which is required.
struct Parameter {
  std::string name;
  std::string help;
  std::function<void(const std::string&)> store;  // called once for each word given
  std::string value_name = "TEXT";                // empty for a flag
  std::string default_value;
  bool is_required = false;
  bool is_repeated = false;
  bool is_file = false;
  std::function<Words()> completions;

  bool is_positional() const { return !name.starts_with('-'); }

  Parameter& required();
  Parameter& optional();
  Parameter& file();                      // the shell completes paths
  Parameter& shown_as(std::string text);  // what the help calls an option's value
  Parameter& completed_by(std::function<Words()> names);
};

// Each call binds a parameter to a variable, whose value beforehand is the default.
class Parameters {
 public:
  Parameter& flag(std::string_view name, bool& value, std::string_view help);
  Parameter& text(std::string_view name, std::string& value, std::string_view help);
  Parameter& texts(std::string_view name, Words& values, std::string_view help);  // any number of words

  // One of `choices`, in any case. `value` gets it as it is spelt there.
  Parameter& choice(std::string_view name, std::string& value, const Words& choices, std::string_view help);

  // A whole number, which may be written 1000000, 1,000,000, 1_000_000, 1e6 or 0xF4240.
  template <std::integral T>
  Parameter& count(std::string_view name, T& value, std::string_view help, std::uint64_t least = 0,
                   std::uint64_t most = std::numeric_limits<T>::max()) {
    Parameter& added = add_count(name, [&value](std::uint64_t n) { value = static_cast<T>(n); }, help, least, most);
    if (static_cast<std::uint64_t>(value) >= least) added.default_value = std::to_string(value);
    return added;
  }
  template <std::integral T>
  Parameter& count(std::string_view name, std::optional<T>& value, std::string_view help, std::uint64_t least = 0,
                   std::uint64_t most = std::numeric_limits<T>::max()) {
    return add_count(name, [&value](std::uint64_t n) { value = static_cast<T>(n); }, help, least, most);
  }

  Parameter& real(std::string_view name, double& value, std::string_view help, double least, double most);

  const std::deque<Parameter>& all() const { return all_; }

 private:
  Parameter& add(std::string_view name, std::string_view help, std::function<void(const std::string&)> store);
  Parameter& add_count(std::string_view name, std::function<void(std::uint64_t)> store, std::string_view help,
                       std::uint64_t least, std::uint64_t most);

  std::deque<Parameter> all_;
};

// A command prints with fmt::print, and reports a fault in its input by throwing InputError.
class Command {
 public:
  virtual ~Command() = default;

  virtual void declare(Parameters& parameters) = 0;
  virtual void run() = 0;

  // The command's own parameters, and those that every command has.
  Parameters parameters();

  bool json = false;
  int exit_status = 0;
};

struct CommandEntry {
  std::string name;
  std::string_view summary;
  std::unique_ptr<Command> (*make)();
};

std::span<const CommandEntry> commands();

}  // namespace thickclub::cli
