#include "api/version.hpp"
#include "cli/run.hpp"
#include "dex/input_error.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"

namespace thickclub::python {
namespace {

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

}  // namespace
}  // namespace thickclub::python

NB_MODULE(_core, module) {
  using namespace thickclub::python;
  nb::set_leak_warnings(false);  // they would blame us for whatever a user's globals and daemon threads still hold
  prepare_json();
  module.doc() = "The compiled part of Thickclub. Import its names from thickclub.";
  bind_input_error(module);
  bind_teams(module);
  bind_dex(module);
  bind_battle(module);
  bind_calculations(module);
  bind_players(module);
  bind_matches(module);
  bind_stadium(module);
  bind_env(module);
  module.def("version", thickclub::version);
  module.def("run_command", run_command, "arguments"_a);
}
