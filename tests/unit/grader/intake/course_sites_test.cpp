#include "shell/grader/intake/course_sites.hpp"

#include "shell/grader/intake/names.hpp"
#include "tests/unit/grader/support.hpp"

namespace sightline::grader {
namespace {

TEST(SiteNames, CanvasTakesFeedbackBackUnderTheFilesOwnName) {
  const auto read = read_site_name("ozbo_LATE_1002_88123_my_homework.py");
  ASSERT_TRUE(read);
  EXPECT_EQ(std::tie(read->student, read->id, read->file, read->late),
            std::tuple("ozbo", "1002", "my_homework.py", true));
  EXPECT_EQ(read->feedback_name, "ozbo_LATE_1002_88123_my_homework.py");
  EXPECT_EQ(read_site_name("leecy_1004_text.html")->feedback_name, "") << "it has no attachment";
}

TEST(SiteNames, MoodleNamesAPersonAGroupOrTheDefaultGroup) {
  EXPECT_EQ(read_site_name("Ada Lovelace_501_assignsubmission_file_")->feedback_name,
            "Ada Lovelace_501_assignsubmission_file_feedback.html");
  const auto read = read_site_name("Default group_assignsubmission_file");
  ASSERT_TRUE(read);
  EXPECT_EQ(std::tie(read->student, read->id), std::tuple("Default group", ""));
  EXPECT_FALSE(read_site_name("my_own_assignsubmission_file"));
}

TEST(SiteNames, AFileThatWasHandedInAgainGetsItsNameBack) {
  const std::string uuid = "-0f8fad5b-d9cb-469f-a165-70867728950e";
  EXPECT_EQ(without_resubmission_number("board-7.py"), "board.py");
  EXPECT_EQ(without_resubmission_number("board" + uuid + ".hpp"), "board.hpp");
  EXPECT_EQ(without_resubmission_number("Makefile" + uuid), "Makefile");
  EXPECT_EQ(without_resubmission_number("n-queens.py"), "n-queens.py");
  EXPECT_EQ(without_resubmission_number(uuid + ".py"), uuid + ".py");
}

TEST(Names, AgreeHoweverASiteSpellsThem) {
  for (const auto& [file, row] : Files{{"lovelaceada", "Lovelace, Ada"},
                                       {"Ada Lovelace", "Ada King Lovelace"},
                                       {"ada", "Lovelace, Ada"},
                                       {"munozrene", "Muñoz, René"},
                                       {"muozren", "Muñoz, René"},
                                       {"muñozrené", "Muńoz, Renč"},
                                       {"weissjorg", "Weiß, Jörg"},
                                       {"oneilmary", "O'Neil, Mary J."},
                                       {"李明", "李, 明"},
                                       {"петровиван", "Петров, Иван"},
                                       {"Anyone", ""}}) {
    EXPECT_TRUE(could_be_same_person(file, row)) << file << " and " << row;
  }
}

TEST(Names, OneSharedWordIsNotEnough) {
  for (const auto& [file, row] : Files{{"Team Rocket", "Ada Lovelace"},
                                       {"Team Ada", "Ada Lovelace"},
                                       {"leeann", "Roe, Ann"},
                                       {"Group B", "Bő Öz"},
                                       {"smithjo", "A. B. Stone"},
                                       {"Команда Альфа", "Иван Петров"},
                                       {"王小明", "Lovelace, Ada"}}) {
    EXPECT_FALSE(could_be_same_person(file, row)) << file << " and " << row;
  }
}

TEST(Names, WithoutAnIdEveryWordMustBeThere) {
  EXPECT_TRUE(is_run_together("ekbo", "Bo Ek"));
  EXPECT_FALSE(is_run_together("lina", "Lina"));
  EXPECT_FALSE(is_same_name("Lina", "Li, Na"));
  EXPECT_FALSE(is_same_name("Anna Li", "Ann Ali"));
  EXPECT_NE(letters_and_digits("Team 1.1"), letters_and_digits("Team 11"));
  EXPECT_TRUE(is_same_name("Zoe\u0308 Öz", "öz, zoë"));
  EXPECT_FALSE(is_same_name("Bo", "Ek, Bo"));
  EXPECT_FALSE(is_same_name("", ""));
}

}  // namespace
}  // namespace sightline::grader
