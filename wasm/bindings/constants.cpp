#include <emscripten/bind.h>

#include "enums.hpp"
#include "text/decode.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

val look_values() {
  val object = val::object();
  int value = 0;
  for (const std::string_view name : names_of<Look>()) object.set(to_js(name), value++);
  return object;
}

val link_values() {
  val object = val::object();
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    const auto [down, right] = kSides[side];
    const char* vertical = down < 0 ? "up" : "down";
    const char* horizontal = right < 0 ? "left" : "right";
    object.set(down == 0 ? horizontal : vertical, 1U << side);
  }
  object.set("label", kLinkLabel);
  return object;
}

val constants() {
  return to_outcome([] {
    val object = val::object();
    object.set("looks", look_values());
    object.set("links", link_values());
    object.set("markKinds", to_js(names_of<Mark::Kind>()));
    object.set("editors", to_js(names_of<Editor>()));
    object.set("editKinds", to_js(names_of<Edit::Kind>()));
    object.set("verdicts", to_js(names_of<Verdict>()));
    object.set("units", to_js(names_of<Unit>()));
    object.set("testGroups", to_js(names_of<TestGroup>()));
    object.set("testNamings", to_js(names_of<TestNaming>()));
    object.set("packageFormats", to_js(names_of<PackageFormat>()));
    object.set("runEnds", to_js(names_of<RunEnd>()));
    object.set("runVerdicts", to_js(names_of<RunVerdict>()));
    object.set("phases", to_js(names_of<judging::Phase>()));
    object.set("labModes", to_js(names_of<lab::Mode>()));
    object.set("labBrushes", to_js(names_of<lab::Brush>()));
    object.set("answerKinds", to_js(names_of<hand::AnswerKind>()));
    object.set("handActions", to_js(names_of<hand::Action>()));
    object.set("handResults", to_js(names_of<hand::Result>()));
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(constants) {
  emscripten::constant("maxTextBytes", static_cast<double>(kMaxTextBytes));
  emscripten::function("constants", &constants);
}

}  // namespace seabattle::js
