#include "package/package.hpp"

#include <emscripten/bind.h>

#include "from_js.hpp"
#include "text/decode.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

package::Sources to_package_sources(const val& object) {
  return {.texts = to_map(
              object["texts"], +[](const val& texts) { return to_map(texts, to_bytes); }),
          .files = to_map(object["files"], to_bytes)};
}

package::Options to_package_options(const val& object) {
  return {.format = to_enum<PackageFormat>(object["format"]),
          .languages = to_vector(object["languages"], to_bytes),
          .seed = to_bytes(object["seed"]),
          .has_points = object["hasPoints"].isTrue(),
          .min_megabytes = object["minMegabytes"].as<int>()};
}

val package_to_js(const package::Package& made) {
  val object = val::object();
  object.set("name", made.name);
  object.set("files", to_js(made.files));
  return object;
}

val problem_package(const val& id, const val& options, const val& sources) {
  return to_outcome([&] {
    return package_to_js(package::make_package(to_bytes(id), to_package_options(options),
                                               to_package_sources(sources)));
  });
}

val contest_package(const val& ids, const val& title, const val& options, const val& sources) {
  return to_outcome([&] {
    const package::Contest contest = package::make_contest(
        to_vector(ids, to_bytes), decode(to_bytes(title)), to_package_options(options),
        to_package_sources(sources), report_progress());
    val packages = val::array();
    for (const package::Package& each : contest.packages) {
      packages.call<void>("push", package_to_js(each));
    }
    val object = val::object();
    object.set("packages", packages);
    object.set("files", to_js(contest.files));
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(package) {
  emscripten::function("problemPackage", &problem_package);
  emscripten::function("contestPackage", &contest_package);
}

}  // namespace seabattle::js
