// The two small tools that every layer uses.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace thickclub {

// An enumerator as a number. For species, moves and items it is the cartridge's index number.
template <class Enum>
  requires std::is_enum_v<Enum>
constexpr auto index(Enum value) {
  return std::to_underlying(value);
}

// A vector of at most Capacity elements that lives on the stack.
template <class T, std::size_t Capacity>
class FixedVector {
 public:
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;

  constexpr FixedVector() = default;
  constexpr FixedVector(std::initializer_list<T> values) {
    for (const T& value : values) push_back(value);
  }

  constexpr void push_back(const T& value) {
    assert(size_ < Capacity);
    items_[size_++] = value;
  }
  constexpr void clear() { size_ = 0; }

  constexpr std::size_t size() const {
    [[assume(size_ <= Capacity)]];
    return size_;
  }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr auto& operator[](this auto&& self, std::size_t i) {
    assert(i < self.size_);
    [[assume(i < Capacity)]];
    return self.items_[i];
  }
  constexpr auto* begin(this auto&& self) { return self.items_.data(); }
  constexpr auto* end(this auto&& self) { return self.items_.data() + self.size(); }

  friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  std::array<T, Capacity> items_{};
  std::uint32_t size_ = 0;
};

}  // namespace thickclub
