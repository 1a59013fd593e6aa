#pragma once

#include <string>
#include <string_view>

#include "dex/input_error.hpp"

namespace thickclub {

// An InputError whose message already says where the fault is.
class PlacedError : public InputError {
 public:
  using InputError::InputError;
};

// A line of a user's file, for messages.
struct Place {
  std::string_view source;
  std::size_t line = 0;  // from 1; 0 is the file as a whole

  // "SOURCE:LINE: MESSAGE"
  std::string say(std::string_view message) const {
    std::string text(source);
    if (line > 0) text.append(":").append(std::to_string(line));
    return text.append(": ").append(message);
  }

  [[noreturn]] void fail(std::string_view message) const { throw PlacedError(say(message)); }

  // Runs `work`, and puts this place on any InputError that has none.
  template <class Work>
  decltype(auto) blame(Work work) const {
    try {
      return work();
    } catch (const PlacedError&) {
      throw;
    } catch (const InputError& error) {
      fail(error.what());
    }
  }
};

}  // namespace thickclub
