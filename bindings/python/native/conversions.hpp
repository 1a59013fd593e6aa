// How values cross between Python and the library.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <span>

#include "api/numbers.hpp"
#include "formats/teams/roster.hpp"

namespace thickclub::python {

namespace nb = nanobind;
using namespace nb::literals;

using Words = std::vector<std::string>;

// The Python type that a signature shows.
template <std::size_t Size>
struct TypeName {
  constexpr TypeName(const char (&name)[Size]) { std::copy_n(name, Size, text); }
  char text[Size]{};
};

// Any Python object, under that type.
template <TypeName Name>
struct Typed {
  nb::object object;
};

// Bytes that are not UTF-8, as when a message quotes a file, become U+FFFD.
nb::object lenient_text(std::string_view text);

// Any whole number, modulo 2^64. None asks for a fresh one.
using Seed = Typed<"int">;
std::uint64_t seed_of(const Seed& seed);

// Passes notes on how input was read to the warnings module.
void warn_of(std::span<const std::string> notes);

std::vector<Team> teams_of(std::span<const Roster> rosters);

// Python's __getitem__ counts from the end too, and raises IndexError.
std::size_t position_in(std::size_t size, std::int64_t index);

void bind_teams(nb::module_& module);
void bind_dex(nb::module_& module);
void bind_battle(nb::module_& module);
void bind_calculations(nb::module_& module);
void bind_players(nb::module_& module);
void bind_matches(nb::module_& module);
void bind_stadium(nb::module_& module);
void bind_env(nb::module_& module);

}  // namespace thickclub::python

template <thickclub::python::TypeName Shown>
struct nanobind::detail::type_caster<thickclub::python::Typed<Shown>> {
  NB_TYPE_CASTER(thickclub::python::Typed<Shown>, const_name(Shown.text))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    value.object = borrow(source);
    return true;
  }
  static handle from_cpp(const Value& typed, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    return typed.object.inc_ref();
  }
};
