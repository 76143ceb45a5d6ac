#include "web/model/lizards/puzzle.hpp"

#include "web/model/lizards/document/handout.hpp"
#include "web/model/lizards/document/opening.hpp"
#include "web/model/lizards/document/opening_files.hpp"
#include "web/model/lizards/learn/learn.hpp"
#include "web/model/lizards/play/games.hpp"
#include "web/model/lizards/program/program.hpp"
#include "web/model/lizards/proof/jobs.hpp"
#include "web/model/lizards/race/sweep.hpp"
#include "web/model/lizards/solver/browsing_jobs.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/lizards/solver/maximum_job.hpp"
#include "web/model/lizards/watch/experiments.hpp"
#include "web/model/lizards/watch/moment.hpp"

namespace sightline::web::lizards_page {

PuzzleType Lizards::type() {
  return {.id = kPuzzleId,
          .noun = "nursery",
          .game = &kGameKind,
          .tutorial = tutorial,
          .example = example_document,
          .blank = blank_document,
          .from_content = from_content,
          .from_link = from_link,
          .from_first_release = from_first_release,
          .recognise = recognise,
          .open_files = open_files,
          .open_program = open_program,
          .printable = printable_of,
          .link_to_play = link_to_play,
          .go_to = follow_lesson_link};
}

std::unique_ptr<Job> Lizards::make_job(std::string_view name, std::string_view request) {
  return make_job_among<SolveJob, DecideJob, HintJob, MaximumJob, ListJob, CountJob, ProofJob,
                        ExplainJob, WatchJob, ExperimentsJob, SweepJob, LessonStepJob, DealJob,
                        PrintJob, SuiteJob, PracticeJob>(name, request);
}

}  // namespace sightline::web::lizards_page
