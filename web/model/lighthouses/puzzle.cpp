#include "web/model/lighthouses/puzzle.hpp"

#include "web/model/lighthouses/document/handout.hpp"
#include "web/model/lighthouses/document/opening.hpp"
#include "web/model/lighthouses/document/opening_files.hpp"
#include "web/model/lighthouses/exam/exam.hpp"
#include "web/model/lighthouses/play/games.hpp"
#include "web/model/lighthouses/solver/jobs.hpp"

namespace sightline::web::lighthouses_page {

PuzzleType Lighthouses::type() {
  return {.id = kPuzzleId,
          .noun = "contest",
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
          .link_to_play = link_to_play};
}

std::unique_ptr<Job> Lighthouses::make_job(std::string_view name, std::string_view request) {
  return make_job_among<AnalyseJob, GenerateJob, HintJob, PrintJob>(name, request);
}

}  // namespace sightline::web::lighthouses_page
