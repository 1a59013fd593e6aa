#include "boundary.hpp"

#include <algorithm>
#include <string>

#include "api/version.hpp"

namespace thickclub::c {
namespace {

// Fixed, so that reporting a lack of memory takes none.
thread_local std::array<char, 2048> last_message{};

thickclub_status keep(thickclub_status status, std::string_view message) {
  last_message[message.copy(last_message.data(), last_message.size() - 1)] = '\0';
  return status;
}

}  // namespace

thickclub_status report_exception() noexcept {
  try {
    throw;
  } catch (const Fault& fault) {
    return keep(fault.status, fault.what());
  } catch (const InputError& error) {
    return keep(THICKCLUB_BAD_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return keep(THICKCLUB_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return keep(THICKCLUB_INTERNAL_ERROR, error.what());
  }
}

void fail_on_null(const char* parameter) { throw Fault(THICKCLUB_NULL_POINTER, std::string(parameter) + " is null"); }

void give(std::string_view text, thickclub_text* out) {
  required(out, "the place for the text");
  if (out->capacity > 0) required(out->data, "the text's data");
  out->length = text.size();
  if (text.size() >= out->capacity) {
    throw Fault(THICKCLUB_BUFFER_TOO_SMALL, "the text needs a capacity of " + std::to_string(text.size() + 1));
  }
  out->data[text.copy(out->data, text.size())] = '\0';
}

}  // namespace thickclub::c

const char* thickclub_error_message() { return thickclub::c::last_message.data(); }
const char* thickclub_version() { return thickclub::version(); }
