#include "conversions.hpp"

#include <sys/random.h>

#include <system_error>

namespace thickclub::python {

nb::object lenient_text(std::string_view text) {
  PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal(decoded);
}

std::uint64_t seed_of(const Seed& seed) {
  if (seed.object.is_none()) {
    // Asked each time, so that forked processes do not share a sequence. std::random_device can take 25 µs.
    std::uint64_t fresh = 0;
    if (getentropy(&fresh, sizeof fresh) != 0) throw std::system_error(errno, std::generic_category(), "getentropy");
    return fresh;
  }
  const std::uint64_t number = PyLong_AsUnsignedLongLongMask(seed.object.ptr());
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  return number;
}

void warn_of(std::span<const std::string> notes) {
  for (const std::string& note : notes) {
    if (PyErr_WarnFormat(PyExc_UserWarning, 1, "%s", note.c_str()) != 0) throw nb::python_error();
  }
}

std::vector<Team> teams_of(std::span<const Roster> rosters) {
  std::vector<Team> teams;
  for (const Roster& roster : rosters) teams.push_back(roster.team());
  return teams;
}

std::size_t position_in(std::size_t size, std::int64_t index) {
  const std::size_t position = static_cast<std::size_t>(index) + (index < 0 ? size : 0);
  if (position >= size) throw nb::index_error("index out of range");
  return position;
}

}  // namespace thickclub::python
