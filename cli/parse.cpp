// The only file that includes CLI11, which is slow to compile.
#include "cli/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"

namespace thickclub::cli {
namespace {

void add(CLI::App& app, const Parameter& parameter) {
  if (parameter.value_name.empty()) {
    app.add_flag_callback(parameter.name, [&parameter] { parameter.store(""); }, parameter.help);
    return;
  }
  const CLI::callback_t store = [&parameter](const CLI::results_t& words) {
    try {
      for (const std::string& word : words) {
        if (word.starts_with("--") && !parameter.is_positional())
          throw InputError("it needs a value before " + quote(word));
        parameter.store(word);
      }
    } catch (const InputError& error) {
      throw CLI::ValidationError(parameter.name, error.what());
    }
    return true;
  };
  CLI::Option* option = app.add_option(parameter.name, store, parameter.help)->required(parameter.is_required);
  const bool says_nothing = parameter.is_positional() && (parameter.value_name == "TEXT" || parameter.is_file);
  option->type_name(says_nothing ? "" : parameter.value_name)->default_str(parameter.default_value);
  if (parameter.is_repeated) option->expected(1, -1)->allow_extra_args();
}

std::string explain_extra(const std::string& word, const Parameters& parameters) {
  if (!word.starts_with('-')) return "unexpected argument " + quote(word);
  std::vector<Candidate> options;
  for (const Parameter& parameter : parameters.all()) {
    if (!parameter.is_positional()) options.push_back({parameter.name});
  }
  return "unknown option " + quote(word) + suggestion(word.substr(0, word.find('=')), options);
}

}  // namespace

std::optional<std::string> parse(const CommandEntry& entry, const Parameters& parameters,
                                 std::span<const std::string> words) {
  CLI::App app(std::string(entry.summary), "thickclub " + std::string(entry.name));
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->label("REQUIRED", "");
  for (const Parameter& parameter : parameters.all()) add(app, parameter);
  try {
    app.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return app.help();
  } catch (const CLI::ParseError& error) {
    const Words extras = app.remaining();
    throw UsageError{app.remaining_size() == 0 ? error.what() : explain_extra(extras[extras[0] == "--"], parameters)};
  }
  return std::nullopt;
}

}  // namespace thickclub::cli
