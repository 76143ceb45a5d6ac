#include "shell/grader/intake/submissions.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "shell/grader/intake/archive.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<fs::directory_entry>;

bool is_folder(const fs::directory_entry& entry) {
  std::error_code broken_link;
  return entry.is_directory(broken_link);
}

std::optional<SiteName> site_name_of(const fs::directory_entry& entry) {
  auto read = read_site_name(name_of(entry.path()));
  // Canvas makes no folders, so ada_2025_10_hw is someone's own name for one.
  if (read && read->site == Site::Canvas && is_folder(entry)) return std::nullopt;
  return read;
}

bool is_from_a_site(const Entries& entries) {
  const auto named = std::ranges::count_if(
      entries, [](const auto& entry) { return site_name_of(entry).has_value(); });
  const auto own = std::ranges::count_if(
      entries, [](const auto& entry) { return is_folder(entry) && !site_name_of(entry); });
  return named > 0 && named >= own;
}

/// Why a file or folder is no student's work, if it is not.
std::string objection_to(const fs::directory_entry& entry, const IntakeOptions& intake) {
  const fs::path& file = entry.path();
  if (is_folder(entry)) return intake.is_ours(file) ? "it holds the results of a grading" : "";
  if (intake.programs && intake.is_source(file)) return "";
  if (!is_archive(file)) return "a submission is a folder, and this is not";
  if (!has_libarchive()) return "this lizards cannot read an archive; unpack it first";
  const ScratchFolder scratch;
  UnpackQuota nothing;
  return unpack(file, scratch.path(), nothing).recognised
             ? ""
             : "a submission is a folder, and this is not";
}

void add_piece(Submission& submission, const fs::path& path, const SiteName& read,
               const IntakeOptions& intake) {
  Student& student = submission.student;
  student.name = read.student;
  student.site = read.site;
  student.id = read.id;
  student.late = student.late || read.late;
  if (!read.feedback_name.empty()) student.feedback_name = read.feedback_name;
  // Canvas's files come in the order of their attachment ids, so a later one replaces an earlier
  // one.
  const std::string plain = read.site == Site::Canvas && !is_archive(path)
                                ? without_resubmission_number(read.file)
                                : read.file;
  if (intake.is_source(plain) && std::ranges::count(submission.pieces, plain, &Piece::name) > 0) {
    student.notes.push_back(read.file + " is taken as a newer " + plain + ", and replaces it");
  }
  submission.pieces.push_back({path, plain});
  // What looked like Canvas's resubmission number may be part of the name, as in case-1.txt, so the
  // file is kept under both names.
  if (plain != read.file && !intake.is_source(plain))
    submission.pieces.push_back({path, read.file});
}

/// The submissions among `entries`, keyed so that they sort by the student's name. `shown` is how
/// messages name the folder that holds the entries.
std::map<std::string, Submission> group_by_student(const Entries& entries, const fs::path& shown,
                                                   const IntakeOptions& intake,
                                                   const ReadOptions& reading) {
  const bool from_site = is_from_a_site(entries);
  std::map<std::string, Submission> submissions;
  for (const auto& entry : entries) {
    const fs::path& path = entry.path();
    if (const auto read = from_site ? site_name_of(entry) : std::nullopt) {
      add_piece(submissions[natural_key(read->student + '_' + read->id)], path, *read, intake);
    } else if (const std::string why = objection_to(entry, intake); !why.empty()) {
      warn_of_skipping(shown / path.filename(), why, reading);
    } else {
      const std::string name = is_folder(entry)   ? name_of(path)
                               : is_archive(path) ? archive_stem(path)
                                                  : path.stem().string();
      Submission& submission = submissions[natural_key(name)];
      // ada.zip beside the folder that it was unpacked to adds nothing.
      if (!submission.pieces.empty() && submission.pieces.front().name.empty()) {
        warn_of_skipping(shown / path.filename(), "the folder " + name + " is graded", reading);
        continue;
      }
      submission.student.name = name;
      submission.pieces.push_back({path, is_folder(entry) ? "" : name_of(path)});
    }
  }
  return submissions;
}

/// The students' entries in an unpacked zip. If a whole folder of students was zipped, they are
/// inside the zip's only entry.
Entries enter_class_folder(Entries entries) {
  while (entries.size() == 1 && is_folder(entries.front()) && !site_name_of(entries.front())) {
    Entries inside = list_in_order(entries.front().path());
    const auto students = std::ranges::count_if(
        inside, [](const auto& entry) { return is_folder(entry) || is_archive(entry.path()); });
    if (students < 2 && !is_from_a_site(inside)) break;
    entries = std::move(inside);
  }
  return entries;
}

void unpack_download(const std::string& file, const fs::path& into, const ReadOptions& reading) {
  // Against archive bombs: a large download may unpack to this many times its own size.
  constexpr std::int64_t kMostGrowth = 50;
  // The most files and folders that the download of a whole class may hold.
  constexpr std::int64_t kMostEntries = 500'000;
  const auto size = static_cast<std::int64_t>(fs::file_size(file));
  UnpackQuota quota{std::max<std::int64_t>(kProgramLimits.file_bytes, kMostGrowth * size),
                    kMostEntries};
  const Unpacked unpacked = unpack(file, into, quota);
  if (!unpacked.failure.empty()) {
    throw Refusal(file + ": cannot be unpacked: " + unpacked.failure);
  }
  for (const std::string& refusal : unpacked.refusals) warn(file, refusal, reading);
}

}  // namespace

void warn_of_skipping(const fs::path& path, const std::string& why, const ReadOptions& reading) {
  warn(path.string(), "skipped: " + why, reading);
}

Download find_submissions(const std::string& path, const IntakeOptions& intake,
                          const ReadOptions& reading) {
  Download download;
  if (is_archive(path)) {
    claim_input(path);
    download.unpacked = std::make_unique<ScratchFolder>();
    unpack_download(path, download.unpacked->path(), reading);
  }
  const Entries entries = download.unpacked
                              ? enter_class_folder(list_in_order(download.unpacked->path()))
                              : list_in_order(path);
  for (auto& [key, submission] : group_by_student(entries, path, intake, reading)) {
    const Piece& first = submission.pieces.front();
    if (!download.unpacked) {
      for (const Piece& piece : submission.pieces) claim_input(piece.path.string());
      submission.is_own_folder = submission.pieces.size() == 1 && first.name.empty();
    }
    submission.student.name_on_site = submission.student.name;
    download.submissions.push_back(std::move(submission));
  }
  return download;
}

}  // namespace sightline::grader
