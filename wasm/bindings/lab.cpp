#include "lab/lab.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "values.hpp"

namespace seabattle::js {
namespace {

// In the order of lab::Mode.
constexpr std::array kModes{"count", "validate", "hardest", "deal"};

lab::Setup to_setup(const val& object) {
  const auto mode = std::ranges::find(kModes, object["mode"].as<std::string>()) - kModes.begin();
  return {static_cast<lab::Mode>(mode),      object["board"].as<std::string>(),
          object["fleet"].as<std::string>(), object["touching"].as<std::string>(),
          object["anyNumber"].as<bool>(),    object["seed"].as<unsigned>()};
}

val outline(const val& setup) {
  return attempt([&] { return to_js(lab::outline(to_setup(setup))); });
}

val analyse(const val& setup) {
  return attempt([&] {
    const lab::Analysis result = lab::analyse(to_setup(setup), report_progress());
    val object = val::object();
    object.set("scene", to_js(result.scene));
    object.set("output", result.output);
    object.set("captions", to_js(result.captions));
    return object;
  });
}

val edit(const val& setup, const val& change) {
  return attempt([&] { return lab::edit(to_setup(setup), to_edit(change)); });
}

val describe_fleet(const val& setup) {
  return attempt([&] {
    val list = val::array();
    for (const lab::FleetEntry& entry : lab::describe_fleet(to_setup(setup))) {
      val object = val::object();
      object.set("name", entry.name);
      object.set("picture", to_js(entry.picture));
      object.set("ships", entry.ships);
      object.set("afloat", entry.afloat);
      list.call<void>("push", object);
    }
    return list;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("labOutline", &outline);
  emscripten::function("labStudy", &analyse);
  emscripten::function("labEdit", &edit);
  emscripten::function("labFleet", &describe_fleet);
}

}  // namespace seabattle::js
