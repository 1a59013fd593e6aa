// What stands between C and the library: statuses in place of exceptions, and handles in place of pointers.
#pragma once

#include <thickclub.h>

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <string_view>
#include <utility>

#include "dex/input_error.hpp"

namespace thickclub::c {

// A fault that has a status of its own.
class Fault : public InputError {
 public:
  Fault(thickclub_status its_status, const std::string& message) : InputError(message), status(its_status) {}
  thickclub_status status;
};

// Keeps the message of the exception in flight for thickclub_error_message(), and returns its status.
thickclub_status report_exception() noexcept;

thickclub_status guarded(auto call) noexcept {
  try {
    call();
    return THICKCLUB_OK;
  } catch (...) {
    return report_exception();
  }
}

[[noreturn]] void fail_on_null(const char* parameter);

template <class T>
T* required(T* pointer, const char* parameter) {
  if (pointer == nullptr) fail_on_null(parameter);
  return pointer;
}

void give(std::string_view text, thickclub_text* out);

// All the live objects of one type. An id is a slot's number, a tag for the type, and a count of the slot's uses, so
// a stale id never finds a later object. Slots never move or go away, so finding one takes no lock but its own.
template <class T, char Tag>
class Table {
 public:
  std::uint64_t add(T object) {
    const std::uint32_t number = take_slot();
    Slot& slot = *find(number);
    const std::lock_guard lock(slot.mutex);
    slot.object.emplace(std::move(object));
    return slot.id = ++slot.uses << kUsesShift | std::uint64_t{Tag} << kNumberBits | number;
  }

  // Returns use(object), which no other thread touches meanwhile.
  auto with(std::uint64_t id, auto use) {
    return with_slot(id, [&](Slot& slot) { return use(*slot.object); });
  }

  T copy(std::uint64_t id) {
    return with(id, [](const T& object) { return object; });
  }

  void remove(std::uint64_t id) {
    if (id == 0) return;
    with_slot(id, [](Slot& slot) { slot.object.reset(); });
    const std::lock_guard lock(mutex_);
    find(id)->next_free = std::exchange(first_free_, id % kMostObjects);
  }

 private:
  static constexpr int kNumberBits = 24;
  static constexpr int kUsesShift = kNumberBits + 8;
  static constexpr std::uint32_t kMostObjects = 1U << kNumberBits;
  static constexpr std::uint32_t kChunkSize = 256;

  struct Slot {
    std::mutex mutex;
    std::uint64_t id = 0;
    std::uint64_t uses = 0;
    std::uint32_t next_free = 0;
    std::optional<T> object;
  };

  Slot* find(std::uint64_t id) {
    Slot* chunk = chunks_[id % kMostObjects / kChunkSize].load(std::memory_order_acquire);
    return chunk == nullptr ? nullptr : chunk + id % kChunkSize;
  }

  auto with_slot(std::uint64_t id, auto use) {
    if (Slot* slot = find(id)) {
      const std::lock_guard lock(slot->mutex);
      if (slot->id == id && slot->object) return use(*slot);
    }
    throw Fault(THICKCLUB_BAD_HANDLE, "the handle is zero, or was freed, or is not of this type");
  }

  // Slot 0 is never used, so 0 ends the list of free slots.
  std::uint32_t take_slot() {
    const std::lock_guard lock(mutex_);
    if (first_free_ != 0) return std::exchange(first_free_, find(first_free_)->next_free);
    const std::uint32_t number = last_used_ + 1;
    if (number == kMostObjects) throw std::bad_alloc();
    if (find(number) == nullptr) chunks_[number / kChunkSize].store(new Slot[kChunkSize], std::memory_order_release);
    return last_used_ = number;
  }

  std::array<std::atomic<Slot*>, kMostObjects / kChunkSize> chunks_{};
  std::mutex mutex_;
  std::uint32_t first_free_ = 0;
  std::uint32_t last_used_ = 0;
};

}  // namespace thickclub::c
