#include "shell/grader/intake/matching.hpp"

#include "tests/unit/grader/support.hpp"

namespace sightline::grader {
namespace {

using Rows = std::vector<std::size_t>;

const std::string kMark = "\xEF\xBB\xBF";
const std::string kCanvas =
    "Student,ID,Section,Lizards (5)\nPoints Possible,,,20\n"
    "\"Roe, Ann\",1,A,\n\"Ek, Bo\",2,A,\n\"Lee, Cy\",3,A,\n";
const std::string kTeams =
    "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
    "Participant 7,Ann Roe,Submitted for grading,Red_Team,,10\n"
    "Participant 8,Bo Ek,Submitted for grading,Red_Team,,10\n"
    "Participant 9,Cy Lee,No submission,Blue,,10\n";

Gradebook gradebook_of(const std::string& bytes, const std::string& assignment = "") {
  return {"grades.csv", bytes, assignment, {}};
}

std::string fixture(const std::string& name) {
  return *read_bytes("tests/fixtures/gradebooks/" + name, kMegabyte).value;
}

struct Matched {
  Matched(const std::string& text, const std::vector<std::string>& files,
          const Groups& groups = {}) {
    for (const std::string& file : files) students.push_back(student_of(file));
    matching = match(gradebook_of(text), groups, students);
  }

  std::vector<Student> students;
  Matching matching;
};

TEST(Canvas, SplitNamesAreReadAndGetNoByteOrderMark) {
  for (const std::string& mark : {std::string(), kMark}) {
    const std::string bytes = mark + fixture("canvas-split-names.csv");
    EXPECT_THAT(Matched(bytes, {"roeann_1001_5_a.py"}).matching.rows, ElementsAre(Rows{2}));
    EXPECT_EQ(gradebook_of(bytes).filled({{2, 20}}, {}),
              "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Lizards (5)\r\n"
              "    Points Possible,,,,,,20.00\r\nRoe,Ann,1001,77,aroe,A,20\r\n");
  }
}

TEST(Canvas, NoOtherAssignmentGoesBack) {
  const Gradebook gradebook = gradebook_of(
      kMark + "Student,ID,Section,Notes,Quiz (4),Lizards (5),Final Score\nAnn,1,A,x,3,,80\n", "5");
  EXPECT_EQ(gradebook.filled({{1, 7.5}}, {}),
            kMark + "Student,ID,Section,Lizards (5)\r\nAnn,1,A,7.5\r\n");
}

TEST(Canvas, CellsKeepTheirBytes) {
  const std::string bytes = fixture("canvas-windows-1252.csv");
  EXPECT_EQ(gradebook_of(bytes).filled({}, {}), bytes);
  EXPECT_THAT(gradebook_of(bytes).filled({{2, 20}}, {}),
              HasSubstr("\"Mu\xF1oz, Ren\xE8\",1001,A,20"));
}

TEST(Canvas, AGroupsMarkGoesToEachMemberWhoHasNoneOfTheirOwn) {
  const Groups groups =
      *read_groups("name,canvas_user_id,group_name\nAnn,1,Red Team\nBo,2,Red Team\nCy,3,Red Team\n")
           .value;
  const Matched matched(kCanvas, {"redteam_1_5_a.py", "leecy_3_6_a.py"}, groups);
  EXPECT_THAT(matched.matching.rows, ElementsAre(Rows{2, 3}, Rows{4}));
  EXPECT_FALSE(matched.students[0].is_held());
  EXPECT_THAT(matched.matching.no_submission, IsEmpty());
}

TEST(Canvas, AGroupWithTwoSubmissionsIsHeld) {
  const Matched matched(kCanvas, {"red_1_5_a.py", "red_LATE_2_6_a.py"},
                        {{"1", "Red"}, {"2", "Red"}});
  for (const Student& student : matched.students)
    EXPECT_THAT(student.why_held(), HasSubstr("two submissions"));
}

TEST(Canvas, AFolderIsMatchedByItsNameIfOnlyOneRowHasIt) {
  const Matched matched(kCanvas + "\"Lee, Cy\",4,A,\n", {"Ann Roe", "Bo", "Cy Lee"});
  EXPECT_THAT(matched.matching.rows, ElementsAre(Rows{2}, IsEmpty(), IsEmpty()));
}

TEST(Canvas, ANameThatDoesNotFitItsIdIsHeld) {
  const Matched matched(kCanvas, {"redteam_1_5_a.py", "ekbo_2_6_a.py"});
  EXPECT_THAT(matched.students[0].why_held(),
              testing::AllOf(HasSubstr("Roe, Ann"), HasSubstr("--groups")));
  EXPECT_FALSE(matched.students[1].is_held());
}

TEST(Canvas, AnonymousWorkIsNamedAsTheCause) {
  EXPECT_THAT(refusal_of([] { Matched(kCanvas, {"anon_x7Kq2_88_a.py"}); }),
              HasSubstr("graded anonymously"));
}

TEST(Moodle, ATeamIsMatchedByItsNameAndNotItsId) {
  std::string german = kTeams;
  german.replace(german.find("Group"), 5, "Gruppe");
  for (const std::string& text : {kTeams, german}) {
    const Matched matched(text, {"Red Team_9_assignsubmission_file"});
    EXPECT_THAT(matched.matching.rows, ElementsAre(Rows{1, 2}));
    EXPECT_THAT(matched.matching.no_submission, ElementsAre("Cy Lee (9)"));
  }
}

TEST(Moodle, AnUnknownTeamNeverMarksAStranger) {
  const Matched matched(kTeams, {"Green_9_assignsubmission_file"});
  EXPECT_THAT(matched.matching.rows, ElementsAre(IsEmpty()));
  EXPECT_THAT(matched.students[0].why_held(), HasSubstr("Cy Lee"));
}

TEST(Moodle, TeamsAreToldApartInAnyScriptAndByTheirPunctuation) {
  const Matched matched(
      "Ид,Имя,Статус,Группа,Оценка,Максимум\nУчастник 1,Иван,-,Команда 1-1,,10\nУчастник "
      "2,Пётр,-,Команда 11,,10\n",
      {"Команда 1-1_2_assignsubmission_file", "Команда 3_1_assignsubmission_file"});
  EXPECT_THAT(matched.matching.rows, ElementsAre(Rows{1}, IsEmpty()));
}

TEST(Moodle, AnonymousMarkingIsMatchedById) {
  const Matched matched("Kennung,Stand,Note,Bestwertung\nTeilnehmer/in7,Abgegeben,,10\n",
                        {"Teilnehmerin_7_assignsubmission_file"});
  EXPECT_THAT(matched.matching.rows, ElementsAre(Rows{1}));
}

TEST(Moodle, AScaleOfWordsIsRefused) {
  EXPECT_THAT(refusal_of([] { gradebook_of(fixture("moodle-scale.csv")); }),
              HasSubstr("grades.csv:1: the assignment is marked on a Scale"));
}

TEST(Moodle, TheStatusFlagsLateWorkAndHoldsADraft) {
  const Matched matched(
      "Identifier,Full name,Status,Grade\nParticipant 1,Ann,Submitted for grading - 2 hours late,\n"
      "Participant 2,Bo,Draft (not submitted),\nParticipant 3,Cy,Submitted for grading,\n",
      {"1", "2", "3"});
  EXPECT_THAT(matched.students, ElementsAre(testing::Field(&Student::late, true),
                                            testing::Field(&Student::late, false),
                                            testing::Field(&Student::late, false)));
  EXPECT_THAT(matched.students[1].why_held(), HasSubstr("draft"));
  EXPECT_FALSE(matched.students[0].is_held() || matched.students[2].is_held());
}

}  // namespace
}  // namespace sightline::grader
