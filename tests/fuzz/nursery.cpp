// input.txt
#include "core/lizards/rules/format.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sightline::fuzz;
using namespace sightline::lizards;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = decoded(data, size);
  if (!text) return 0;
  kind_of(*text);
  const auto task = checked(read_task(*text), *text);
  if (!task) return 0;

  const std::string written = write_task_with_givens(*task);
  const auto again = read_task(written);
  require(again.value == task && again.warnings.empty(), "a written task reads back the same");
  require(kind_of(written) == FileKind::Task, "a written task is known for one");
  return 0;
}
