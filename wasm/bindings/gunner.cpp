#include <emscripten/bind.h>

#include "from_js.hpp"
#include "judge/dialogue.hpp"
#include "problems/gunner/faults.hpp"
#include "problems/gunner/fleets.hpp"
#include "problems/gunner/levels.hpp"
#include "problems/gunner/statistics.hpp"
#include "text/decode.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

std::unique_ptr<Interactor> start_interactor(const Problem& problem, const std::string& input) {
  std::unique_ptr<Interactor> interactor = problem.interactor(input);
  if (!interactor) throw std::invalid_argument("The problem is not interactive.");
  return interactor;
}

val interactor_input(const val& id, const val& input) {
  return to_outcome([&] {
    const Problem& problem = to_problem(id);
    const std::string text = problem.parse(to_bytes(input))->text();
    // Throws for an input that can be read but not played.
    start_interactor(problem, text);
    return to_js(text);
  });
}

val dialogue(const val& id, const val& input, const val& output, unsigned max_lines) {
  return to_outcome([&] {
    const std::unique_ptr<Interactor> judge = start_interactor(to_problem(id), to_bytes(input));
    val list = val::array();
    for (const DialogueLine& line : replay_dialogue(*judge, to_bytes(output), max_lines)) {
      val object = val::object();
      object.set("isJudge", line.is_judge);
      object.set("text", decode(line.text));
      list.call<void>("push", object);
    }
    return list;
  });
}

val mean_to_js(gunner::Mean mean) {
  val object = val::object();
  object.set("value", mean.value());
  object.set("text", mean.text());
  return object;
}

val begun_games_to_js(const gunner::Referee& referee) {
  val list = val::array();
  for (const gunner::Game& game : referee.games()) {
    val log = val::object();
    log.set("rows", gunner::kBoard.rows);
    log.set("columns", gunner::kBoard.columns);
    log.set("touching", "none");
    log.set("ships", to_js(game.fleet.ships()));
    log.set("shots", to_js(game.shots));
    val object = val::object();
    object.set("log", log);
    object.set("isWon", game.fleet.is_sunk());
    list.call<void>("push", object);
    if (!game.fleet.is_sunk()) break;
  }
  return list;
}

val illegal_shot_to_js(const gunner::Referee& referee, const gunner::Fault& fault) {
  val object = val::object();
  object.set("game", fault.game);
  object.set("cell", to_js(fault.cell));
  if (const auto earlier = gunner::repeated_shot(referee, fault)) object.set("repeats", *earlier);
  object.set("reason", to_js(gunner::judge_fault(referee, fault).reason));
  return object;
}

val histogram_to_js(const std::vector<int>& shots) {
  val list = val::array();
  for (const auto& [from, to, games] : gunner::histogram_of(shots)) {
    val object = val::object();
    object.set("from", from);
    object.set("to", to);
    object.set("games", games);
    list.call<void>("push", object);
  }
  return list;
}

val points_scale_to_js() {
  val levels = val::array();
  for (const auto& [level, shots] : gunner::kLevelResults) {
    val result = val::object();
    result.set("level", std::string(name_of(level)));
    result.set("mean", mean_to_js(gunner::mean_of(shots)));
    levels.call<void>("push", result);
  }
  val object = val::object();
  object.set("levels", levels);
  object.set("noPoints", mean_to_js(gunner::kNoPointsMean));
  object.set("fullPoints", mean_to_js(gunner::kFullPointsMean));
  return object;
}

val replay_games(const val& input, const val& output, const val& end) {
  return to_outcome([&] {
    gunner::Referee referee(gunner::read_legal_fleets(to_bytes(input)));
    referee.feed(to_bytes(output));
    // The output of a program that was stopped may be cut inside a number.
    if (to_enum<RunEnd>(end) == RunEnd::kFinished) referee.finish();
    const std::vector<int> shots = gunner::shots_to_win(referee);

    val object = val::object();
    object.set("games", begun_games_to_js(referee));
    object.set("total", referee.games().size());
    if (const auto& fault = referee.fault(); fault && gunner::is_illegal_shot(*fault)) {
      object.set("illegalShot", illegal_shot_to_js(referee, *fault));
    }
    if (!shots.empty()) object.set("mean", mean_to_js(gunner::mean_of(shots)));
    if (shots.size() > 1) object.set("standardError", gunner::standard_error_of(shots));
    const bool has_won_all = shots.size() == referee.games().size();
    object.set("points", has_won_all ? gunner::points_for(gunner::mean_of(shots)) : 0);
    val order = val::array();
    for (const int game : gunner::worst_first(referee)) order.call<void>("push", game);
    object.set("worstFirst", order);
    object.set("histogram", histogram_to_js(shots));
    object.set("scale", points_scale_to_js());
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gunner) {
  emscripten::function("interactorInput", &interactor_input);
  emscripten::function("dialogue", &dialogue);
  emscripten::function("games", &replay_games);
}

}  // namespace seabattle::js
