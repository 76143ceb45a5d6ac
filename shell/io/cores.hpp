#pragma once

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <thread>

namespace sightline {

/// How many cores this process may run on, which `taskset` or a container can make fewer than the
/// machine has.
inline int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace sightline
