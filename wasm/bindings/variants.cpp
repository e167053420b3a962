#include <emscripten/bind.h>

#include "formats/position_text.hpp"
#include "from_js.hpp"
#include "to_js.hpp"
#include "variants/variant.hpp"

namespace seabattle::js {
namespace {

std::string_view fleet_kind_name(variants::FleetKind kind) {
  switch (kind) {
    case variants::FleetKind::kShip: return "ship";
    case variants::FleetKind::kFleet: return "fleet";
    case variants::FleetKind::kShapes: return "shapes";
  }
  return {};
}

variants::ParsedId to_family_id(const val& id) {
  variants::ParsedId parsed = variants::read_id(to_bytes(id));
  if (!parsed.family) throw std::invalid_argument(parsed.stock->info().id + " is no family.");
  return parsed;
}

// A form may hold any number. Whatever is not a whole one is refused as 0 is.
std::int64_t to_side(const val& number) {
  if (!val::global("Number").call<bool>("isSafeInteger", number)) return 0;
  return static_cast<std::int64_t>(number.as<double>());
}

val draw_variant(const val& id, const val& seed) {
  return to_outcome(
      [&] { return variants::draw_variant(to_problem(id), to_bytes(seed)).info().id; });
}

val with_seed(const val& id, const val& seed) {
  return to_outcome([&] { return variants::with_seed(to_problem(id), to_bytes(seed)).info().id; });
}

val families() {
  return to_outcome([] {
    std::vector<std::string_view> ids;
    for (const variants::Family* family : variants::all_families()) {
      ids.push_back(family->info().id);
    }
    return to_js(ids);
  });
}

val variant_form(const val& id) {
  return to_outcome([&] {
    const variants::ParsedId parsed = to_family_id(id);
    const variants::FamilyInfo family = parsed.family->info();
    std::vector<std::string_view> touchings;
    touchings.reserve(family.touchings.size());
    for (const Touching touching : family.touchings) touchings.push_back(write_touching(touching));
    val form = val::object();
    form.set("family", to_js(family.id));
    form.set("kind", to_js(fleet_kind_name(family.kind)));
    form.set("fleet", variants::write_ships(parsed.rules.fleet, family.kind, ' '));
    form.set("touching", to_js(write_touching(parsed.rules.touching)));
    form.set("touchings", to_js(touchings));
    form.set("rows", parsed.rules.size.rows);
    form.set("columns", parsed.rules.size.columns);
    form.set("isSizeFixed", family.is_size_fixed);
    form.set("seed", parsed.seed);
    form.set("stockSolutionPasses",
             variants::stock_solution_passes(variants::make_variant(parsed)));
    return form;
  });
}

val make_variant(const val& form) {
  return to_outcome([&] {
    variants::ParsedId id = to_family_id(form["family"]);
    id.rules = {variants::read_ships(to_bytes(form["fleet"]), id.family->info().kind),
                read_touching(to_bytes(form["touching"])),
                variants::checked_size(to_side(form["rows"]), to_side(form["columns"]))};
    id.seed = variants::read_seed(to_bytes(form["seed"]));
    return variants::make_variant(id).info().id;
  });
}

val problem_texts(const val& id, const val& templates) {
  return to_outcome([&] {
    const variants::Texts given = to_map(templates, to_bytes);
    val texts = val::object();
    for (const auto& [key, text] : variants::problem_texts(to_problem(id), given)) {
      texts.set(key, text);
    }
    return texts;
  });
}

val variant_program(const val& id, const val& file_name, const val& source) {
  return to_outcome([&] {
    return variants::variant_program(to_problem(id), to_bytes(file_name), to_bytes(source));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(variants) {
  emscripten::function("variant", &draw_variant);
  emscripten::function("withSeed", &with_seed);
  emscripten::function("families", &families);
  emscripten::function("variantForm", &variant_form);
  emscripten::function("makeVariant", &make_variant);
  emscripten::function("problemTexts", &problem_texts);
  emscripten::function("variantProgram", &variant_program);
}

}  // namespace seabattle::js
