#include "object_writer.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace thickclub::python {
namespace {

nb::handle json_loads;

// Results repeat a few hundred keys and names, and a str that is used again already knows its hash.
nb::object word_for(std::string_view text) {
  struct Word {
    std::string text;
    nb::handle object;  // owned, but left alone at exit, when Python has already gone
  };
  constexpr std::size_t kLongest = 32;
  static std::array<Word, 2048> recent;

  if (text.size() > kLongest) return lenient_text(text);
  Word& word = recent[std::hash<std::string_view>()(text) % recent.size()];
  if (!word.object || word.text != text) {
    nb::object fresh = lenient_text(text);
    word.text = text;
    std::exchange(word.object, fresh.release()).dec_ref();
  }
  return nb::borrow(word.object);
}

}  // namespace

void prepare_json() { json_loads = nb::object(nb::module_::import_("json").attr("loads")).release(); }

nb::object from_json(std::string_view text) { return json_loads(lenient_text(text)); }

JsonWriter& ObjectWriter::key(std::string_view name) {
  key_ = word_for(name);
  return *this;
}

JsonWriter& ObjectWriter::real(double number) { return std::isfinite(number) ? add(nb::float_(number)) : null(); }

JsonWriter& ObjectWriter::string(std::string_view text) { return add(word_for(text)); }

JsonWriter& ObjectWriter::add(nb::handle item) {
  if (!item) throw nb::python_error();
  if (open_.empty()) {
    whole_ = nb::borrow(item);
    return *this;
  }
  PyObject* parent = open_.back().ptr();
  const int status =
      PyList_CheckExact(parent) ? PyList_Append(parent, item.ptr()) : PyDict_SetItem(parent, key_.ptr(), item.ptr());
  if (status != 0) throw nb::python_error();
  return *this;
}

JsonWriter& ObjectWriter::enter(const nb::object& container) {
  add(container);
  open_.push_back(container);
  return *this;
}

JsonWriter& ObjectWriter::leave() {
  open_.pop_back();
  return *this;
}

}  // namespace thickclub::python
