#include "shell/grader/mark/roster.hpp"

#include "tests/unit/grader/support.hpp"

namespace sightline::grader {
namespace {

/// Each student's name after a second grading, with "absent" for those who were not in it.
std::vector<std::string> names_after(const std::vector<std::string>& first,
                                     const std::vector<std::string>& second) {
  std::vector<Student> students;
  for (const auto& files : {first, second}) {
    std::vector<Submission> submissions;
    for (const std::string& file : files) submissions.push_back({student_of(file), {}});
    for (Student& student : students) student.is_absent = true;
    students = make_roster(submissions, students, "").students;
  }
  std::vector<std::string> names;
  for (const Student& student : students)
    names.push_back(student.name + (student.is_absent ? " absent" : ""));
  return names;
}

TEST(Roster, ANewcomerJoinsThoseWhoAreAbsent) {
  EXPECT_THAT(names_after({"ann", "cy"}, {"bo"}), ElementsAre("ann absent", "bo", "cy absent"));
}

TEST(Roster, AStudentIsKnownAgainByIdOrByAFolderNamedAfterThem) {
  for (const char* again : {"roeann_1_9_b.py", "marriedann_1_9_b.py", "roeann", "1", "roeann_1"}) {
    EXPECT_THAT(names_after({"roeann_1_5_a.py"}, {again}), ElementsAre("roeann")) << again;
  }
}

TEST(Roster, ANamesakeNeverTakesAnothersPlace) {
  EXPECT_THAT(names_after({"leecy_3_5_a.py"}, {"leecy_4_6_a.py"}),
              ElementsAre("leecy absent", "leecy (4)"));
  EXPECT_THAT(refusal_of([] { names_after({"leecy_3_5_a.py", "leecy_4_6_a.py"}, {"leecy"}); }),
              HasSubstr("could be the work of leecy (3), or of a namesake"));
  EXPECT_THAT(refusal_of([] { names_after({"leecy_3_5_a.py"}, {"Cy Lee"}); }),
              HasSubstr("a namesake"));
}

TEST(Roster, ANameThatIsRunTogetherIsNoNewcomerOnAnySite) {
  for (const char* first : {"roeann_1_5_a.py", "Ann Roe_1_assignsubmission_file"}) {
    for (const char* late : {"AnnRoe", "RoeAnn", "ann_roe"}) {
      EXPECT_THAT(refusal_of([&] { names_after({first}, {late}); }), HasSubstr("a namesake"))
          << first << " and " << late;
    }
  }
}

TEST(Roster, FileNamesAreSafeAndDifferInAnyLetterCase) {
  std::vector<Submission> submissions;
  for (const char* name : {"..", "ANN", "ann", "a/b", "index"})
    submissions.push_back({student_of(name), {}});
  std::vector<std::string> files;
  for (const Student& student : make_roster(submissions, {}, "").students)
    files.push_back(student.file_name);
  EXPECT_THAT(files, testing::UnorderedElementsAre("_..", "ANN", "ann_", "a_b", "index_"));
}

}  // namespace
}  // namespace sightline::grader
