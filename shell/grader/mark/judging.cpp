#include "shell/grader/mark/judging.hpp"

#include "shell/grader/intake/answer_folder.hpp"
#include "shell/grader/intake/answers.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

using lizards::Verdict;

/// The side, in cells, of the largest wrong board that is kept for the feedback. It can be large,
/// since only the part around its fault is drawn.
constexpr int kLargestWrongBoardKept = 1000;
/// The side, in cells, of the largest right board that is kept. It is drawn whole, to show a
/// classmate that their FAIL is wrong.
constexpr int kLargestRightBoardKept = 40;

/// If the run gave an answer that does not count, because it is in the wrong file or the program
/// then crashed or timed out, records why. The answer is judged in `marked.if_forgiven`.
void note_slip(CaseResults& marked, std::size_t student, Run& run, const ReadOptions& reading) {
  const Verdict verdict = run.failure ? run.failure->verdict : Verdict::Right;
  const bool ended_badly = verdict == Verdict::Crash || verdict == Verdict::Timeout;
  const bool is_stray = !run.stray_answer.empty();
  if (!is_stray && !(ended_badly && run.output)) return;
  const Parsed<lizards::Answer> answer =
      parse_answer(std::move(is_stray ? run.stray_answer : *run.output),
                   marked.marks.task().nursery.rows(), reading);
  // Many programs write FAIL before they start to search, in case they run out of time.
  if (verdict == Verdict::Timeout && !(answer.value && answer.value->board)) return;
  marked.attempts[student].slip = is_stray
                                      ? "gave its answer " + run.stray_place + ", not in output.txt"
                                      : "wrote its answer, and then " + run.failure->reason;
  marked.if_forgiven.mark_answer(student, answer);
}

Run read_answer_file(const std::string& path) {
  Parsed<std::string> bytes = read_bytes(path, kProgramLimits.file_bytes);
  if (!bytes.value) {
    const bool is_ours = bytes.error.message.starts_with("cannot be read");
    return failed_run(Verdict::Wrong, bytes.error.message,
                      is_ours ? name_of(path) + ' ' + bytes.error.message : "");
  }
  Run run;
  run.output = std::move(bytes.value);
  return run;
}

}  // namespace

void mark_run(Classroom& classroom, std::size_t index, std::size_t student, Run run,
              const ReadOptions& reading) {
  CaseResults& marked = classroom.cases[index];
  Attempt& attempt = marked.attempts[student];
  attempt.seconds = run.seconds;
  attempt.errors = std::move(run.errors);
  attempt.trouble = std::move(run.trouble);
  // The build's errors are the same for every case, so only case 0 stores them, and needs no lock.
  if (index == 0) classroom.students[student].build_errors = std::move(run.build_errors);
  note_slip(marked, student, run, reading);
  if (run.failure) {
    marked.marks.mark(student, run.failure->verdict, std::move(run.failure->reason));
    return;
  }
  const int side = marked.marks.task().nursery.rows();
  Parsed<lizards::Answer> answer = parse_answer(std::move(*run.output), side, reading);
  marked.marks.mark_answer(student, answer);
  const bool right = marked.marks.of(student).verdict == Verdict::Right;
  if (classroom.keeps_boards && answer.value &&
      side <= (right ? kLargestRightBoardKept : kLargestWrongBoardKept)) {
    attempt.board = std::move(answer.value->board);
  }
}

void mark_folder(Classroom& classroom, std::size_t student, const ReadOptions& reading) {
  const Student& who = classroom.students[student];
  const std::size_t cases = classroom.cases.size();
  try {
    const AnswerFolder answers(who.folder);
    bool any = false;
    for (std::size_t index = 0; index < cases; ++index) {
      const std::string& name = classroom.case_name(index);
      const auto path = answers.find(name);
      any = any || path;
      Run run = path ? read_answer_file(*path)
                     : failed_run(Verdict::Missing, who.unreadable.empty()
                                                        ? "no file " + AnswerFolder::names_for(name)
                                                        : who.unreadable);
      mark_run(classroom, index, student, std::move(run), reading);
    }
    const auto files = any ? std::vector<std::filesystem::path>() : files_under(who.folder);
    if (files.empty()) return;
    classroom.cases.front().attempts[student].trouble =
        "files were handed in, such as " + files.front().generic_string() +
        ", but none is named as the answer to a case";
  } catch (const std::exception& error) {
    for (std::size_t index = 0; index < cases; ++index) {
      mark_run(classroom, index, student, not_graded(error), reading);
    }
  }
}

Run not_graded(const std::exception& error) {
  const std::string reason = std::string("could not be graded: ") + error.what();
  return failed_run(Verdict::Undecided, reason, "it " + reason);
}

}  // namespace sightline::grader
