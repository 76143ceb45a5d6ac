#include "shell/grader/mark/roster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/intake/digest.hpp"
#include "shell/grader/intake/gathering.hpp"
#include "shell/io/console.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

struct Entry {
  Student student;
  const Submission* submission = nullptr;
};

/// Whether the student of a submission, `now`, is certainly the earlier student `then`. Late work
/// may come in a folder that the teacher named by the student's id, or by their folder in the
/// results.
bool is_same_student(const Student& then, const Student& now) {
  if (!now.id.empty() && !then.id.empty()) return then.site == now.site && then.id == now.id;
  const std::string name = to_valid_utf8(now.name);
  return then.id.empty() ? then.name == name || then.name == now.id
                         : then.id == name || then.file_name == name;
}

/// Whether two names that are both run together, as roeann and AnnRoe, differ only in which part
/// comes first.
bool has_parts_swapped(const std::string& one, const std::string& other) {
  const std::string letters = letters_and_digits(one);
  const std::string others = letters_and_digits(other);
  return !letters.empty() && letters.size() == others.size() &&
         (letters + letters).find(others) != std::string::npos;
}

/// The entry of the earlier student who handed in `now`, or null for a newcomer. Throws `Refusal`
/// if the name alone suggests one, since a namesake's work must not replace theirs.
Entry* find_earlier(const Student& now, std::vector<Entry>& earlier) {
  std::vector<Entry*> likely;
  for (Entry& entry : earlier) {
    if (entry.submission != nullptr || entry.student.has_outdated_submission) continue;
    const Student& then = entry.student;
    if (is_same_student(then, now)) return &entry;
    if (now.id.empty() && !then.id.empty() &&
        (then.name == now.name || then.goes_by(now.name) ||
         has_parts_swapped(then.name_on_site, now.name))) {
      likely.push_back(&entry);
    }
  }
  if (likely.empty()) return nullptr;
  // A folder named exactly as Canvas names the student, such as lovelaceada, is theirs: the teacher
  // can only have copied that name from the marks.
  const Student& first = likely.front()->student;
  if (likely.size() == 1 && first.site == Site::Canvas && first.name == now.name)
    return likely.front();
  throw Refusal(now.name + ": could be the work of " + first.file_name +
                ", or of a namesake; name its folder by the student's id");
}

void attach_submission(Entry& entry, const Submission& submission) {
  const Student& now = submission.student;
  Student& student = entry.student;
  entry.submission = &submission;
  student.is_absent = student.has_no_work = false;
  if (now.site == Site::None) return;
  student.name_on_site = now.name_on_site;
  student.site = now.site;
  student.id = now.id;
  student.late = now.late;
  student.feedback_name = now.feedback_name;
}

/// A name for the student's page and folders that every file system takes, and that needs no
/// escaping in a link.
std::string file_name_for(const Student& student) {
  // The most bytes of the student's name that are used. With half as many again for the id, the
  // file's name stays under the usual limit of 255.
  constexpr std::size_t kLongest = 120;
  const bool has_id = student.name.find(student.id) != std::string::npos;
  std::string name = printable(student.name.substr(0, kLongest) +
                               (has_id ? "" : '_' + student.id.substr(0, kLongest / 2)));
  std::ranges::replace_if(
      name,
      [](char letter) {
        return std::string_view(R"(/\:*?"<>|#%)").find(letter) != std::string_view::npos;
      },
      '_');
  return name.empty() || is_junk_file(name) ? '_' + name : name;
}

/// Gives a file name to each student who has none yet, and adds the id to a name that two share.
void name_newcomers(std::vector<Entry>& entries) {
  std::map<std::string, int> uses;
  // The file names that are taken. index.html lies among the students' pages, and info.csv among
  // their folders of sources.
  std::set<std::string> files{"index", "info.csv"};
  for (const Entry& entry : entries) {
    ++uses[entry.student.name];
    files.insert(lower_case(entry.student.file_name));
  }
  for (Entry& entry : entries) {
    Student& student = entry.student;
    if (!student.file_name.empty()) continue;
    if (uses[student.name] > 1 && !student.id.empty()) student.name += " (" + student.id + ")";
    student.file_name = file_name_for(student);
    while (!files.insert(lower_case(student.file_name)).second) student.file_name += '_';
  }
}

/// Makes a roster of `entries`: gives each new student a unique name and file name, and sorts them.
Roster roster_of(std::vector<Entry> entries) {
  name_newcomers(entries);
  std::multimap<std::string, Entry*> in_order;
  for (Entry& entry : entries) {
    const Student& student = entry.student;
    in_order.emplace(
        natural_key(student.name_on_site + (student.id.empty() ? "" : '_' + student.id)), &entry);
  }
  Roster roster;
  for (const auto& [key, entry] : in_order) {
    roster.students.push_back(std::move(entry->student));
    roster.submissions.push_back(entry->submission);
  }
  return roster;
}

/// The submission's digest, followed by " programs" or " built" if --programs or --build applies,
/// since those unpack the same files differently.
std::string digest_for(const Submission& submission, const IntakeOptions& intake) {
  return digest_of(submission) + (intake.programs ? " programs" : intake.built ? " built" : "");
}

std::string digest_of_copy(const fs::path& folder) {
  return digest_of(list_with_digests(folder, ""));
}

/// A digest from `digest_for`, without what the files were wanted for.
std::string without_purpose(const std::string& digest) {
  return digest.substr(0, digest.find(' '));
}

/// Whether the submission is work of the student's that later work has replaced. If the later work
/// came from the same path, the files there have been changed back, and so are the latest.
bool is_outdated(const Submission& submission, const Student& student,
                 const std::string& source_digest) {
  return !student.replaced_digests.empty() && student.source_digest != source_digest &&
         student.replaced_digests.contains(digest_of(submission));
}

void refuse_outdated_work(const std::vector<Entry>& entries, const std::string& source) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    if (entry.student.has_outdated_submission) names.push_back(entry.student.name);
  }
  if (names.empty()) return;
  throw Refusal(
      fmt::format("{}: holds work of {} that later work has replaced; add --earlier-work skip to "
                  "keep the later work, or --earlier-work take to go back to this",
                  source, fmt::join(names, ", ")));
}

/// New copies of students' work for the results. They wait in drafts until all are whole, so that a
/// refusal of one student's files replaces nobody's.
class NewCopies {
 public:
  explicit NewCopies(const Results& results)
      : results_(&results), drafts_(fs::absolute(results.path_of("submissions")) / ".draft") {
    fs::remove_all(drafts_);
  }
  NewCopies(const NewCopies&) = delete;
  NewCopies& operator=(const NewCopies&) = delete;
  ~NewCopies() {
    std::error_code left_behind;  // The next grading removes it.
    fs::remove_all(drafts_, left_behind);
  }

  /// Drafts a copy of the student's work, unless the stored one is up to date. Either way, the
  /// student's `folder` becomes the place of the stored copy.
  void draft(const Submission& submission, const IntakeOptions& intake, Student& student) {
    const std::string digest = digest_for(submission, intake);
    const fs::path kept = results_->work_of(student);
    if (digest != student.seen_digest || !fs::exists(kept) ||
        digest_of_copy(kept) != student.copy_digest) {
      const fs::path folder = drafts_ / std::to_string(copies_.size());
      make_folder(folder.string());
      gather(submission, folder, intake, student);
      copies_.push_back({&student, student.folder, digest});
    }
    student.folder = kept;
  }

  /// Puts each draft in the place of the stored copy.
  void commit() const {
    for (const auto& [student, folder, digest] : copies_) {
      const fs::path kept = results_->work_of(*student);
      fs::remove_all(kept);
      fs::rename(folder, kept);
      student->copy_digest = digest_of_copy(kept);
      if (digest != student->seen_digest) note_new_work(*student, digest);
    }
  }

 private:
  struct Copy {
    Student* student;
    fs::path folder;     ///< Where the draft is.
    std::string digest;  ///< The submission's, from `digest_for`.
  };

  static void note_new_work(Student& student, const std::string& digest) {
    const std::string earlier = without_purpose(student.seen_digest);
    if (!earlier.empty() && earlier != without_purpose(digest)) {
      tell(student.name +
           ": these files differ from those that were graded before, and replace them");
      // A program may have written into its own folder, so the work has up to two digests.
      student.replaced_digests.insert({earlier, without_purpose(student.work_digest)});
      student.replaced_digests.erase(without_purpose(digest));
    }
    student.work_digest = student.seen_digest = digest;
    student.program = student.foreign_path = student.other_candidate = "";
  }

  const Results* results_;
  fs::path drafts_;
  std::vector<Copy> copies_;
};

}  // namespace

Roster make_roster(const std::vector<Submission>& submissions, std::vector<Student> earlier,
                   const std::string& source, std::optional<EarlierWork> earlier_work) {
  std::error_code absent;
  const std::string source_digest = digest_of(fs::canonical(source, absent).string());
  std::vector<Entry> entries;
  for (Student& student : earlier) entries.push_back({std::move(student), nullptr});
  std::vector<Entry> newcomers;
  for (const Submission& submission : submissions) {
    Entry* entry = find_earlier(submission.student, entries);
    if (entry == nullptr) {
      newcomers.push_back({submission.student, &submission});
    } else if (earlier_work != EarlierWork::Take &&
               is_outdated(submission, entry->student, source_digest)) {
      entry->student.has_outdated_submission = true;
    } else {
      attach_submission(*entry, submission);
      entry->student.source_digest = source_digest;
    }
  }
  if (!earlier_work) refuse_outdated_work(entries, source);
  entries.insert(entries.end(), newcomers.begin(), newcomers.end());
  return roster_of(std::move(entries));
}

void add_students(Roster& roster, std::vector<Student> newcomers) {
  std::vector<Entry> entries;
  for (std::size_t index = 0; index < roster.students.size(); ++index) {
    entries.push_back({std::move(roster.students[index]), roster.submissions[index]});
  }
  for (Student& student : newcomers) entries.push_back({std::move(student), nullptr});
  roster = roster_of(std::move(entries));
}

std::vector<Student> remove_students(Roster& roster,
                                     const std::function<bool(const Student&)>& leaves) {
  Roster remaining;
  std::vector<Student> removed;
  for (std::size_t index = 0; index < roster.students.size(); ++index) {
    Student& student = roster.students[index];
    if (leaves(student)) {
      removed.push_back(std::move(student));
    } else {
      remaining.students.push_back(std::move(student));
      remaining.submissions.push_back(roster.submissions[index]);
    }
  }
  roster = std::move(remaining);
  return removed;
}

IntakeOptions intake_for(const RunPlan& plan) {
  const auto is_source = [&plan](const fs::path& file) {
    return !languages_of(file, plan.languages).empty();
  };
  return {.programs = plan.finds_programs(),
          .copies = plan.is_sandboxed(),
          .built = !plan.build_command.empty(),
          .is_source = is_source,
          .is_ours = {}};
}

void collect_work(Roster& roster, const Results* results, const ReadOptions& reading) {
  std::optional<NewCopies> copies;
  if (results != nullptr) copies.emplace(*results);
  for (std::size_t index = 0; index < roster.students.size(); ++index) {
    stop_if_interrupted();
    const Submission* submission = roster.submissions[index];
    Student& student = roster.students[index];
    if (student.has_no_work) continue;
    if (submission == nullptr) {
      student.copy_is_damaged = digest_of_copy(student.folder) != student.copy_digest;
      continue;
    }
    const IntakeOptions intake = intake_for(*student.plan);
    const std::optional<fs::path> own_folder = usable_in_place(*submission, intake);
    if (copies) {
      copies->draft(*submission, intake, student);
    } else if (!own_folder) {
      student.copy = std::make_shared<ScratchFolder>();
      gather(*submission, student.copy->path(), intake, student);
    }
    if (own_folder) {
      student.folder = *own_folder;
      student.in_place = true;
    }
    for (const std::string& note : student.notes) warn(student.name, note, reading);
    if (!student.unreadable.empty()) warn(student.name, student.unreadable, reading);
  }
  if (copies) copies->commit();
}

void remember_folders(std::vector<Student>& students) {
  for (Student& student : students) {
    if (!student.in_place || !student.plan->runs()) continue;
    student.seen_digest = digest_for({{}, {{student.folder, ""}}}, intake_for(*student.plan));
  }
}

}  // namespace sightline::grader
