// output.txt, as an answer to nurseries of a few sizes.
#include "core/lizards/marking/verify.hpp"
#include "core/lizards/rules/format.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sightline::fuzz;
using namespace sightline::lizards;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = decoded(data, size);
  if (!text) return 0;
  for (const int side : {1, 4, 12}) {
    const auto answer = checked(read_answer(*text, side), *text);
    if (!answer || !answer->board) continue;
    const Nursery& board = *answer->board;
    require(board.rows() == side && board.columns() == side, "a board has the nursery's size");
    require(read_answer(write_answer(board), side).value == answer,
            "a written answer reads back the same");

    Task task;
    task.nursery = Nursery(side, side);
    task.lizards = side;
    const Judgement judgement = verify_placement(task, board);
    require((judgement.verdict == Verdict::Right) == judgement.faults.empty(),
            "an answer is wrong exactly when it has a fault");
  }
  return 0;
}
