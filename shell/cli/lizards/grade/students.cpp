#include "shell/cli/lizards/grade/students.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "shell/cli/lizards/grade/archive.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/sources.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<fs::directory_entry>;

constexpr Allowance kForOneStudent{.bytes = 256 * kMegabyte, .entries = 20'000};
constexpr int kDeepestNesting = 4;

/// A file or folder of the download, and its name in the student's folder. A folder without a name
/// is the student's folder itself.
struct Piece {
  fs::path path;
  std::string name;
};

struct Submission {
  Student student;
  std::vector<Piece> pieces;
};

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

void tell_of(const std::string& where, const std::string& message, const ReadOptions& reading) {
  const Diagnostic warning{0, message};
  warn(where, {&warning, 1}, reading);
}

/// Each archive is unpacked into a new folder beside it.
void unpack_within(const fs::path& folder, int depth, Allowance& allowance, Student& student) {
  for (const fs::path& file : files_under(folder)) {
    if (!is_archive(folder / file)) continue;
    require_unpacking(student.name + '/' + file.string());
    if (depth == kDeepestNesting) {
      student.unreadable = name_of(file) + " is refused as an archive bomb, being nested too deep";
      continue;
    }
    fs::path into = folder / file.parent_path() / archive_stem(file);
    while (fs::exists(fs::symlink_status(into))) into += "_";
    const Unpacked unpacked = unpack(folder / file, into, allowance);
    for (const std::string& refusal : unpacked.refusals) {
      student.notes.push_back("in " + name_of(file) + ", " + refusal);
    }
    if (unpacked.failure.empty()) {
      unpack_within(into, depth + 1, allowance, student);
    } else {
      student.unreadable = name_of(file) + " cannot be unpacked: " + unpacked.failure;
    }
    fs::remove(folder / file);
  }
}

void gather(Submission& submission, const ReadOptions& reading) {
  Student& student = submission.student;
  student.copy = std::make_shared<ScratchFolder>();
  student.folder = student.copy->path();
  try {
    for (const Piece& piece : submission.pieces) {
      copy_tree(fs::canonical(piece.path),
                piece.name.empty() ? student.folder : student.folder / piece.name);
    }
    Allowance allowance = kForOneStudent;
    unpack_within(student.folder, 0, allowance, student);
  } catch (const fs::filesystem_error& error) {
    student.unreadable = name_of(error.path1()) + " cannot be copied: " + error.code().message();
  }
  constexpr std::size_t kMostNotes = 10;
  if (student.notes.size() > kMostNotes) {
    const std::size_t more = student.notes.size() - kMostNotes + 1;
    student.notes.resize(kMostNotes);
    student.notes.back() = std::to_string(more) + " more entries were refused";
  }
  for (const std::string& note : student.notes) tell_of(student.name, note, reading);
  if (!student.unreadable.empty()) tell_of(student.name, student.unreadable, reading);
}

/// `{}` of --run is the folder that holds the work, however many others it was zipped in.
void enter_wrappers(Student& student) {
  for (Entries inside = list(student.folder);
       inside.size() == 1 && fs::is_directory(inside.front().symlink_status());
       inside = list(student.folder)) {
    student.folder = inside.front().path();
  }
}

bool holds_only_archives(const fs::path& folder) {
  try {
    const Entries entries = list(folder);
    return !entries.empty() &&
           std::ranges::all_of(entries, [](const auto& entry) { return is_archive(entry.path()); });
  } catch (const Refusal&) {
    return false;  // Marking will say that it cannot be read.
  }
}

/// Why a loose file is no student's work, if it is not.
std::string objection_to(const fs::path& file, Intake intake) {
  if (intake.programs && language_of(file)) return "";
  if (!is_archive(file)) return "a submission is a folder, and this is not";
  try {
    const ScratchFolder scratch;
    Allowance nothing;
    return unpack(file, scratch.path(), nothing).recognised
               ? ""
               : "a submission is a folder, and this is not";
  } catch (const Refusal&) {
    return "this lizards cannot read an archive; unpack it first";
  }
}

void add_piece(Submission& submission, const fs::path& path, const SiteName& read) {
  Student& student = submission.student;
  student.name = read.student;
  student.site = read.site;
  student.id = read.id;
  student.late = student.late || read.late;
  // Pieces come in the order of their attachment ids, so a later file replaces an earlier one.
  const std::string plain = read.site == Site::Canvas && !is_archive(path)
                                ? without_resubmission_number(read.file)
                                : read.file;
  if (language_of(plain) && std::ranges::count(submission.pieces, plain, &Piece::name) > 0) {
    student.notes.push_back(read.file + " is taken as a newer " + plain + ", and replaces it");
  }
  submission.pieces.push_back({path, plain});
  // The number may be part of the name: case-1.txt.
  if (plain != read.file && !language_of(plain)) submission.pieces.push_back({path, read.file});
}

/// The class, by keys in natural order. `shown` is how messages name the folder of `entries`.
std::map<std::string, Submission> sort_out(const Entries& entries, const fs::path& shown,
                                           Intake intake, const ReadOptions& reading) {
  const bool from_site = is_from_a_site(entries);
  std::map<std::string, Submission> submissions;
  for (const auto& entry : entries) {
    const fs::path& path = entry.path();
    if (const auto read = from_site ? site_name_of(entry) : std::nullopt) {
      add_piece(submissions[natural_key(read->student + '_' + read->id)], path, *read);
    } else if (const std::string why = is_folder(entry) ? "" : objection_to(path, intake);
               !why.empty()) {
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

/// A folder of students that was zipped as a whole is the zip's only entry.
Entries enter_class(Entries entries) {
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
  constexpr std::int64_t kMostGrowth = 50;
  constexpr std::int64_t kMostEntries = 500'000;
  require_unpacking(file);
  const auto size = static_cast<std::int64_t>(fs::file_size(file));
  Allowance allowance{std::max(kForOneStudent.bytes, kMostGrowth * size), kMostEntries};
  const Unpacked unpacked = unpack(file, into, allowance);
  if (!unpacked.failure.empty()) {
    throw Refusal(file + ": cannot be unpacked: " + unpacked.failure);
  }
  for (const std::string& refusal : unpacked.refusals) tell_of(file, refusal, reading);
}

void tell_namesakes_apart(std::vector<Student>& students) {
  std::map<std::string, int> uses;
  for (const Student& student : students) ++uses[student.name];
  for (Student& student : students) {
    if (uses[student.name] > 1 && !student.id.empty()) student.name += " (" + student.id + ")";
  }
}

}  // namespace

void warn_of_skipping(const fs::path& path, const std::string& why, const ReadOptions& reading) {
  tell_of(path.string(), "skipped: " + why, reading);
}

std::vector<Student> load_students(const std::string& submissions, Intake intake,
                                   const ReadOptions& reading) {
  std::optional<ScratchFolder> download;
  if (is_archive(submissions)) unpack_download(submissions, download.emplace().path(), reading);
  const Entries entries =
      download ? enter_class(list_in_order(download->path())) : list_in_order(submissions);

  std::vector<Student> students;
  for (auto& [key, submission] : sort_out(entries, submissions, intake, reading)) {
    Student& student = submission.student;
    const Piece& first = submission.pieces.front();
    const bool is_own_folder = !download && submission.pieces.size() == 1 && first.name.empty();
    if (is_own_folder) student.name = name_of(first.path);
    const bool packed = !is_own_folder || (!intake.built && holds_only_archives(first.path));
    if (packed || intake.programs || intake.copies) {
      gather(submission, reading);
      if (packed && !intake.programs) enter_wrappers(student);
      // The teacher's command may still be one that opens the archive itself.
      if (packed && is_own_folder && !intake.programs) {
        copy_tree(fs::canonical(first.path), student.folder);
      }
    } else {
      student.folder = fs::canonical(submissions) / first.path.filename();
    }
    students.push_back(std::move(student));
  }
  if (students.empty()) {
    throw Refusal(submissions + ": has no students, expected a folder for each");
  }
  tell_namesakes_apart(students);
  return students;
}

Student load_student(const std::string& folder, const ReadOptions& reading) {
  list(folder);  // Refuses one that is not there.
  Submission submission{.student = {}, .pieces = {{folder, ""}}};
  submission.student.name = "submission";
  gather(submission, reading);
  return std::move(submission.student);
}

}  // namespace sightline::cli
