#pragma once

// Ctrl-C. At first it ends the program at once. Work that has something to save or tidy up defers
// it, and then checks a flag.

#include <atomic>

namespace sightline {

/// From now on Ctrl-C, SIGTERM and SIGHUP only set the flag that this returns. Call it once the
/// input is read, so that a program that waits for input can still be ended.
const std::atomic<bool>& defer_interrupts();

/// Makes Ctrl-C end the program at once, with `ExitStatus::Interrupted`.
void exit_on_interrupt();

/// Throws `Interruption` if a deferred Ctrl-C has come.
void stop_if_interrupted();

}  // namespace sightline
