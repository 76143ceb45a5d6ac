#include "web/model/job.hpp"

#include "web/model/lighthouses/jobs.hpp"
#include "web/model/nursery/browsing_jobs.hpp"
#include "web/model/nursery/games.hpp"
#include "web/model/nursery/handout.hpp"
#include "web/model/nursery/jobs.hpp"
#include "web/model/one_step_job.hpp"

namespace sightline::web {

std::unique_ptr<Job> make_job(std::string_view kind, std::string_view request) {
  if (auto job = nursery::make_nursery_job(kind, request)) return job;
  if (auto job = nursery::make_browsing_job(kind, request)) return job;
  if (kind == nursery::kPrintJob) {
    return make_job_from<OneStepJob<PrintRequest, nursery::printed>>(request);
  }
  if (auto job = nursery::make_deal_job(kind, request)) return job;
  return seas::make_sea_job(kind, request);
}

}  // namespace sightline::web
