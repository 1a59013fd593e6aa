#include <sys/random.h>

#include <system_error>

#include "api/version.hpp"
#include "cli/run.hpp"
#include "dex/input_error.hpp"
#include "long_calls.hpp"

namespace thickclub::python {
namespace {

// A message may quote a file that is not UTF-8.
nb::object lenient_text(std::string_view text) {
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

void bind_input_error(nb::module_& module) {
  PyObject* type = PyErr_NewExceptionWithDoc("thickclub._core.InputError",
                                             "A bad name, number, choice, team or file. The message names the cause.",
                                             PyExc_ValueError, nullptr);
  module.attr("InputError") = nb::handle(type);
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* python_type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const InputError& error) {
          PyErr_SetObject(static_cast<PyObject*>(python_type), lenient_text(error.what()).ptr());
        }
      },
      type);
}

int run_command(const std::vector<nb::bytes>& arguments) {
  Words words;
  for (const nb::bytes& argument : arguments) words.emplace_back(argument.c_str(), argument.size());
  return without_gil([&] { return cli::run(words); });
}

nb::handle json_loads;

}  // namespace

nb::object from_json(std::string_view text) { return json_loads(lenient_text(text)); }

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

std::size_t position_in(std::size_t size, std::int64_t index) {
  const std::size_t position = static_cast<std::size_t>(index) + (index < 0 ? size : 0);
  if (position >= size) throw nb::index_error("index out of range");
  return position;
}

}  // namespace thickclub::python

NB_MODULE(_core, module) {
  using namespace thickclub::python;
  nb::set_leak_warnings(false);  // they would blame us for whatever a user's globals and daemon threads still hold
  json_loads = nb::object(nb::module_::import_("json").attr("loads")).release();
  module.doc() = "The compiled part of Thickclub. Import its names from thickclub.";
  bind_input_error(module);
  bind_teams(module);
  bind_battle(module);
  bind_players(module);
  bind_stadium(module);
  bind_env(module);
  module.def("version", thickclub::version);
  module.def("run_command", run_command, "arguments"_a);
}
