#pragma once

// Ownership of Windows' handles.

#include <windows.h>

#include <memory>
#include <system_error>

namespace sightline::grader {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};

/// A handle that is closed when it is destroyed.
using Handle = std::unique_ptr<void, HandleCloser>;

/// Throws `std::system_error` for the latest call of Windows, unless that `succeeded`.
inline void check_call(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// Takes the handle that a call of Windows returned. Throws `std::system_error` if that call
/// failed.
inline Handle checked_handle(HANDLE handle) {
  check_call(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return Handle(handle);
}

}  // namespace sightline::grader
