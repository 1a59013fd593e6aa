// Python's dicts and lists from whatever can be written as JSON, with no text in between.
#pragma once

#include "conversions.hpp"
#include "formats/json_writer.hpp"

namespace thickclub::python {

// What json.loads() makes of the text. The first is called once, on import.
void prepare_json();
nb::object from_json(std::string_view text);

// Gives what from_json() would make of a JsonWriter's text. It needs the GIL.
class ObjectWriter final : public JsonWriter {
 public:
  const nb::object& object() const { return whole_; }

  JsonWriter& begin_object() override { return enter(nb::dict()); }
  JsonWriter& end_object() override { return leave(); }
  JsonWriter& begin_array() override { return enter(nb::list()); }
  JsonWriter& end_array() override { return leave(); }
  JsonWriter& key(std::string_view name) override;
  JsonWriter& raw(std::string_view json) override { return add(from_json(json)); }

 private:
  JsonWriter& null() override { return add(Py_None); }
  JsonWriter& boolean(bool truth) override { return add(truth ? Py_True : Py_False); }
  JsonWriter& integer(std::int64_t number) override { return add(nb::steal(PyLong_FromLongLong(number))); }
  JsonWriter& natural(std::uint64_t number) override { return add(nb::steal(PyLong_FromUnsignedLongLong(number))); }
  JsonWriter& real(double number) override;
  JsonWriter& string(std::string_view text) override;

  JsonWriter& add(nb::handle item);
  JsonWriter& enter(const nb::object& container);
  JsonWriter& leave();

  nb::object whole_;
  std::vector<nb::handle> open_;  // the containers being filled, outermost first
  nb::object key_;
};

template <TypeName Name>
Typed<Name> as_written(auto write) {
  ObjectWriter out;
  write(out);
  return {out.object()};
}

template <TypeName Name>
Typed<Name> as_json(const auto& value) {
  return as_written<Name>([&](JsonWriter& out) { out.value(value); });
}

}  // namespace thickclub::python
