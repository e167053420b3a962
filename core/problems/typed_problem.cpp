#include "problems/typed_problem.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kAccepted{"accepted", "The answer is right."};
constexpr MessageTemplate kDiffers{"wrong-answer", "The answer is {expected}, not {found}."};

}  // namespace

Judgement accept(Scene scene) { return {Verdict::kOk, {kAccepted()}, std::move(scene)}; }

Judgement reject(Message reason, Scene scene) {
  return {Verdict::kWrongAnswer, {std::move(reason)}, std::move(scene)};
}

Judgement compare(std::string_view expected, std::string_view found, Scene scene) {
  if (expected == found) return accept(std::move(scene));
  return reject(kDiffers(expected, found), std::move(scene));
}

Judgement compare_numbers(OutputReader& output, Scene scene, int count) {
  constexpr int kMaxShown = 60;
  std::string found = output.digits();
  for (int i = 1; i < count; ++i) found += ' ' + output.digits();
  output.finish();
  if (found == scene.answer) return accept(std::move(scene));
  Message reason = kDiffers(scene.answer, excerpt(found, kMaxShown));
  return reject(std::move(reason), std::move(scene));
}

std::vector<Setting> settings_of(const std::vector<Parameter>& parameters) {
  std::vector<Setting> settings;
  settings.reserve(parameters.size());
  for (const auto& [name, label, value] : parameters) settings.push_back({name, label, *value});
  return settings;
}

}  // namespace seabattle
