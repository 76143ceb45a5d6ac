#include "core/text/unicode.hpp"

#include <gtest/gtest.h>

namespace sightline {
namespace {

TEST(Folding, DropsCaseAndAccentsForSearch) {
  EXPECT_EQ(fold_for_search("Nguyễn Đức Țurcanu Zoe\u0308 Łódź ИВАН 李明"),
            "nguyen duc turcanu zoe lodz иван 李明");
  EXPECT_EQ(fold_for_search(""), "");
}

}  // namespace
}  // namespace sightline
