// The shell's script is a few fixed lines that ask the program itself, so completions never go out of date.
#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "formats/json_writer.hpp"

namespace thickclub::cli {
namespace {

// In an answer, this line asks the shell to complete a path.
constexpr std::string_view kPaths = ":paths";

constexpr std::string_view kBash = R"sh(# Add to ~/.bashrc: source <(thickclub completion bash)
_thickclub() {
  local word current=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  while IFS= read -r word; do
    if [[ $word == :paths ]]; then
      compopt -o default 2>/dev/null
    elif [[ ${word,,} == "${current,,}"* ]]; then
      COMPREPLY+=("$(printf %q "$word")")
    fi
  done < <("${1/#\~/$HOME}" completion bash --next -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _thickclub thickclub
)sh";

constexpr std::string_view kZsh = R"sh(#compdef thickclub
# Add to ~/.zshrc, after compinit: source <(thickclub completion zsh)
_thickclub() {
  local -a found=(${(f)"$(${~words[1]} completion zsh --next -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  (( ${found[(Ie):paths]} )) && _files
  compadd -M 'm:{a-zA-Z}={A-Za-z}' -- ${found:#:paths}
}
if [[ $funcstack[1] == _thickclub ]]; then _thickclub "$@"; else compdef _thickclub thickclub; fi
)sh";

constexpr std::string_view kFish = R"sh(# Add to ~/.config/fish/config.fish: thickclub completion fish | source
function __thickclub
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    for word in ($words[1] completion fish --next -- $words[2..] "$current" 2>/dev/null)
        if test "$word" = :paths
            __fish_complete_path "$current"
        else
            printf '%s\n' $word
        end
    end
end
complete -c thickclub -f -a '(__thickclub)'
)sh";

// The parameter that the word after `before` would be a value of, if any.
const Parameter* parameter_after(std::span<const std::string> before, const Parameters& parameters) {
  const auto& all = parameters.all();
  auto positional = std::ranges::find_if(all, &Parameter::is_positional);
  const Parameter* option = nullptr;
  for (const std::string& word : before) {
    if (word.starts_with("--")) {
      const auto named = std::ranges::find(all, word, &Parameter::name);
      option = named == all.end() || named->value_name.empty() ? nullptr : &*named;
    } else if (option != nullptr) {
      if (!option->is_repeated && word != "=") option = nullptr;  // bash splits --to=json in three
    } else if (positional != all.end() && !positional->is_repeated) {
      positional = std::ranges::find_if(positional + 1, all.end(), &Parameter::is_positional);
    }
  }
  if (option != nullptr) return option;
  return positional == all.end() ? nullptr : &*positional;
}

// What could stand in place of the last of `words`.
Words completions(std::span<const std::string> words) {
  Words found;
  if (words.size() <= 1) {
    for (const CommandEntry& entry : commands()) found.emplace_back(entry.name);
    return found;
  }
  const auto entry = std::ranges::find(commands(), words.front(), &CommandEntry::name);
  if (entry == commands().end()) return found;
  const auto command = entry->make();
  const Parameters parameters = command->parameters();
  const Parameter* parameter = parameter_after(words.subspan(1, words.size() - 2), parameters);
  if (parameter == nullptr || words.back().starts_with('-')) {
    for (const Parameter& option : parameters.all()) {
      if (!option.is_positional()) found.push_back(option.name);
    }
    found.emplace_back("--help");
    return found;
  }
  if (parameter->completions) found = parameter->completions();
  if (parameter->is_file) found.emplace_back(kPaths);
  return found;
}

class Completion final : public Command {
  void declare(Parameters& parameters) override {
    parameters.choice("SHELL", shell_, {"bash", "zsh", "fish"}, "The script's first lines say how to install it");
    parameters.flag("--next", next_, "List what could complete the last WORD, as the script does");
    parameters.texts("WORD", words_, "With --next, a command line so far, after --");
  }

  void run() override {
    const std::string_view script = shell_ == "bash" ? kBash : shell_ == "zsh" ? kZsh : kFish;
    const Words lines = next_ ? completions(words_) : Words{std::string(script.substr(0, script.size() - 1))};
    if (!json) return fmt::print("{}\n", fmt::join(lines, "\n"));
    JsonWriter out;
    out.begin_object();
    next_ ? out.field("completions", lines) : out.field("script", script);
    fmt::print("{}\n", out.end_object().text());
  }

  std::string shell_;
  bool next_ = false;
  Words words_;
};

}  // namespace

std::unique_ptr<Command> completion_command() { return std::make_unique<Completion>(); }

}  // namespace thickclub::cli
