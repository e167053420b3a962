#include <emscripten/bind.h>

#include "formats/position_text.hpp"
#include "from_js.hpp"
#include "game/review.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

std::vector<Cell> to_logged_cells(const val& cells) { return to_vector(cells, to_cell); }

review::ShotLog to_shot_log(const val& log) {
  return {.size = {log["rows"].as<int>(), log["columns"].as<int>()},
          .touching = read_touching(log["touching"].as<std::string>()),
          .ships = to_vector(log["ships"], to_logged_cells),
          .shots = to_logged_cells(log["shots"])};
}

review::ShotValue to_shot_value(const val& shot) {
  return {shot["odds"].as<double>(), shot["bestOdds"].as<double>(), shot["isHit"].as<bool>()};
}

val chance_to_js(const review::Chance& chance) {
  val object = val::object();
  object.set("odds", chance.odds);
  object.set("percent", chance.percent);
  return object;
}

val shot_odds_to_js(const review::ShotOdds& odds) {
  val object = val::object();
  object.set("board", to_js(odds.board));
  object.set("bestCells", to_js(odds.best_cells));
  object.set("best", chance_to_js(odds.best));
  object.set("isEstimate", odds.is_estimate);
  return object;
}

std::string_view luck_name(review::Luck luck) {
  switch (luck) {
    case review::Luck::kBad: return "bad";
    case review::Luck::kEven: return "even";
    case review::Luck::kGood: return "good";
  }
  return {};
}

val shot_odds(const val& log) {
  return to_outcome([&] { return shot_odds_to_js(review::shot_odds(to_shot_log(log))); });
}

val review_shot(const val& log, int shot) {
  return to_outcome([&] {
    const review::ShotReview result = review::review_shot(to_shot_log(log), shot);
    val object = val::object();
    object.set("before", shot_odds_to_js(result.before));
    object.set("chance", chance_to_js(result.chance));
    object.set("reply", to_js(seabattle::name_of(result.reply)));
    object.set("isBest", result.is_best);
    return object;
  });
}

val final_board(const val& log) {
  return to_outcome([&] { return to_js(review::final_board(to_shot_log(log))); });
}

val review_summary(const val& shots) {
  return to_outcome([&] {
    const review::Summary summary = review::summarise(to_vector(shots, to_shot_value));
    val costliest = val::array();
    for (const int shot : summary.costliest) costliest.call<void>("push", shot);
    val object = val::object();
    object.set("hits", summary.hits);
    object.set("expectedHits", summary.expected_hits);
    object.set("mean", chance_to_js(summary.mean));
    object.set("bestMean", chance_to_js(summary.best_mean));
    object.set("skillPercent", summary.skill_percent);
    object.set("luck", to_js(luck_name(summary.luck)));
    object.set("costliest", costliest);
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(game_review) {
  emscripten::function("shotOdds", &shot_odds);
  emscripten::function("reviewShot", &review_shot);
  emscripten::function("finalBoard", &final_board);
  emscripten::function("reviewSummary", &review_summary);
}

}  // namespace seabattle::js
