#include <emscripten/bind.h>

#include "from_js.hpp"
#include "problems/gunner/ranking.hpp"
#include "similarity/similarity.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

// Unlike to_bytes(), this refuses no length: one huge program must not fail the others.
similarity::Source to_compared_source(const val& object) {
  return {object["language"].as<std::string>(), object["code"].as<std::string>()};
}

similarity::Program to_compared_program(const val& object) {
  return {to_compared_source(object), object["problem"].as<unsigned>()};
}

similarity::References to_references(const val& object) {
  return {to_vector(object["models"], to_compared_source),
          to_vector(object["starters"], to_compared_source)};
}

val match_programs(const val& programs, const val& problems) {
  return to_outcome([&] {
    val list = val::array();
    for (const similarity::Match& match : similarity::find_matches(
             to_vector(programs, to_compared_program), to_vector(problems, to_references))) {
      val others = val::array();
      for (const int other : match.others) others.call<void>("push", other);
      val object = val::object();
      object.set("isModel", match.is_model);
      object.set("others", others);
      list.call<void>("push", object);
    }
    return list;
  });
}

int to_shot_count(const val& number) { return number.as<int>(); }

std::vector<int> to_shot_counts(const val& array) { return to_vector(array, to_shot_count); }

val rank_bots(const val& shots) {
  return to_outcome([&] {
    val list = val::array();
    for (const gunner::Standing& standing : gunner::rank_bots(to_vector(shots, to_shot_counts))) {
      val object = val::object();
      object.set("bot", standing.bot);
      object.set("place", standing.place);
      object.set("mean", standing.mean);
      object.set("margin", standing.margin);
      object.set("gap", standing.gap);
      object.set("isContender", standing.is_contender);
      list.call<void>("push", object);
    }
    return list;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(comparison) {
  emscripten::function("matchPrograms", &match_programs);
  emscripten::function("rankBots", &rank_bots);
}

}  // namespace seabattle::js
