#pragma once

// One run of a Python program in the browser. shell/page/python runs it, out of reach of the
// Library and the network.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/program/source.hpp"

namespace sightline::web {

struct PythonRequest {
  /// The program, with the files that it is to read among its own.
  Source source;
  std::string typed;  ///< Its standard input.
  double seconds = 0;
};

struct PythonResult {
  enum class Ending : std::uint8_t { Succeeded, Failed, TimedOut, OutOfMemory };

  Ending ending = Ending::Succeeded;
  int status = 0;
  double seconds = 0;
  std::string printed{};
  std::string errors{};
  std::vector<File> written{};  ///< The files that the program made or changed.

  /// Why the program did not succeed, as a sentence without its full stop. `limit` is in seconds.
  std::string reason(double limit) const;
  /// The end of `errors`, without the lines of carets, which need a font of one width.
  std::string traceback() const;
};

class PythonListener {
 public:
  virtual ~PythonListener() = default;
  /// Python is being fetched or started. At 100 it is ready.
  virtual void on_python_progress(int percent) = 0;
  virtual void on_python_result(const PythonResult& result) = 0;
  /// There will be no result. `reason` is in whole sentences, or empty if another program has taken
  /// Python over.
  virtual void on_python_failure(std::string_view reason) = 0;
};

/// If `errors` show that the program needs what the page's Python lacks, a sentence or two that say
/// so and end with `instead`, which tells how else to run it. Otherwise empty.
std::string what_the_page_lacks(std::string_view errors, std::string_view instead);

}  // namespace sightline::web
