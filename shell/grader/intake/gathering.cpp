#include "shell/grader/intake/gathering.hpp"

#include <algorithm>

#include "shell/grader/intake/archive.hpp"
#include "shell/grader/intake/digest.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<fs::directory_entry>;

/// The most that all of one student's archives may unpack to.
constexpr UnpackQuota kQuotaOfOneStudent{.bytes = 256 * kMegabyte, .entries = 20'000};
/// How many archives may lie one inside another.
constexpr int kDeepestNesting = 4;

/// Replaces each archive under `folder` with a folder of its contents. `depth` is the number of
/// archives that `folder` itself came out of.
void unpack_within(const fs::path& folder, int depth, UnpackQuota& quota, Student& student) {
  for (const fs::path& file : files_under(folder)) {
    if (!is_archive(folder / file)) continue;
    if (!has_libarchive()) {
      throw Refusal(student.name + '/' + file.string() +
                    ": an archive cannot be read without libarchive; unpack it first");
    }
    if (depth == kDeepestNesting) {
      student.unreadable = name_of(file) + " is refused as an archive bomb, being nested too deep";
      continue;
    }
    fs::path into = folder / file.parent_path() / archive_stem(file);
    while (fs::exists(fs::symlink_status(into))) into += "_";
    const Unpacked unpacked = unpack(folder / file, into, quota);
    for (const std::string& refusal : unpacked.refusals) {
      student.notes.push_back("in " + name_of(file) + ", " + refusal);
    }
    if (unpacked.failure.empty()) {
      unpack_within(into, depth + 1, quota, student);
    } else {
      student.unreadable = name_of(file) + " cannot be unpacked: " + unpacked.failure;
    }
    fs::remove(folder / file);
  }
}

void copy_and_unpack(const Submission& submission, Student& student) {
  try {
    for (const Piece& piece : submission.pieces) {
      copy_tree(fs::canonical(piece.path),
                piece.name.empty() ? student.folder : student.folder / piece.name);
    }
    UnpackQuota quota = kQuotaOfOneStudent;
    unpack_within(student.folder, 0, quota, student);
  } catch (const fs::filesystem_error& error) {
    if (free_bytes(student.folder) < kMegabyte) {
      throw Refusal(student.folder.string() + ": cannot be written: the disk is full");
    }
    student.unreadable = name_of(error.path1()) + " cannot be copied: " + error.code().message();
  }
  // The most notes about one student's files, such as an archive's entry that was refused. The last
  // note counts any that do not fit.
  constexpr std::size_t kMostNotes = 10;
  if (student.notes.size() > kMostNotes) {
    const std::size_t more = student.notes.size() - kMostNotes + 1;
    student.notes.resize(kMostNotes);
    student.notes.back() = std::to_string(more) + " more entries were refused";
  }
}

/// Moves the student's `folder` down while it holds nothing but one folder, as a zipped folder
/// leaves. `{}` in --run must be the folder that holds the files.
void enter_lone_subfolders(Student& student) {
  for (Entries inside = list(student.folder);
       inside.size() == 1 && fs::is_directory(inside.front().symlink_status());
       inside = list(student.folder)) {
    student.folder = inside.front().path();
  }
}

/// Whether the folder has an archive, and nothing else but junk files. It stops at the first other
/// file, since this is asked of every student in turn before the marking is shared among threads.
bool holds_only_archives(const fs::path& folder) {
  bool has_archive = false;
  std::error_code error;  // A folder that cannot be listed is reported when it is marked.
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (is_junk_file(name_of(at->path()))) continue;
    if (!is_archive(at->path())) return false;
    has_archive = true;
  }
  return has_archive && !error;
}

bool is_packed(const Submission& submission, const IntakeOptions& intake) {
  return !submission.is_own_folder ||
         (!intake.built && holds_only_archives(submission.pieces.front().path));
}

}  // namespace

std::optional<fs::path> usable_in_place(const Submission& submission, const IntakeOptions& intake) {
  if (intake.programs || intake.copies || is_packed(submission, intake)) return std::nullopt;
  const fs::path& folder = submission.pieces.front().path;
  return fs::canonical(folder.parent_path()) / folder.filename();
}

void gather(const Submission& submission, const fs::path& folder, const IntakeOptions& intake,
            Student& student) {
  student.folder = folder;
  student.notes = submission.student.notes;
  student.unreadable.clear();
  copy_and_unpack(submission, student);
  if (intake.programs || !is_packed(submission, intake)) return;
  enter_lone_subfolders(student);
  // The original archives are copied in beside their contents, since the teacher's --run command
  // may unpack them itself.
  if (submission.is_own_folder)
    copy_tree(fs::canonical(submission.pieces.front().path), student.folder);
}

std::string digest_of(const Submission& submission) {
  std::string listing;
  for (const Piece& piece : submission.pieces) {
    std::error_code broken_link;
    listing += list_with_digests(fs::canonical(piece.path, broken_link), piece.name);
  }
  return digest_of(listing);
}

}  // namespace sightline::grader
