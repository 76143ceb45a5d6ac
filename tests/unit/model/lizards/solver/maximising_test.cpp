#include "core/lizards/rules/nursery.hpp"

#include "core/lizards/run/driver.hpp"
#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

class HowManyFit : public NurseryTab {
 protected:
  /// Starts it on three cores, and runs it until each has a worker.
  HowManyFit() {
    host.core_count = 3;
    draw();
    nursery().edit([this](lizards_page::Setup& setup) { setup.replace_trees(trees); });
    draw().solver().maximise();
    while (host.job_count() < 3 && host.run_slice(0.03)) {
    }
  }

  Nursery trees = lizards::random_trees(20, 10, 1);
};

TEST_F(HowManyFit, SeveralWorkersProveWhatOneSearchDoes) {
  ASSERT_EQ(host.job_count(), 3U);
  const std::uint32_t most = lizards::maximise(trees, {}, {}).lizards;
  EXPECT_THAT(settled(), StartsWith("OK — Exactly " + std::to_string(most) + " fit"));
  EXPECT_TRUE(saves_a_right_placement());
}

TEST_F(HowManyFit, CancelEndsEveryWorker) {
  ASSERT_EQ(host.job_count(), 3U);
  draw().stop();
  EXPECT_EQ(host.job_count(), 0U);
  EXPECT_THAT(summary(), StartsWith("OK — At least"));
}

}  // namespace
}  // namespace sightline::web::lizards_page
