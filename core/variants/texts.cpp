#include "variants/texts.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/position_text.hpp"
#include "variants/id.hpp"
#include "variants/strings.hpp"

namespace seabattle::variants {
namespace {

const std::string& template_of(const Texts& templates, const std::string& key) {
  const auto found = templates.find(key);
  if (found == templates.end()) throw std::invalid_argument("There is no text " + key);
  return found->second;
}

// English has two forms and Russian three, so their number tells the language.
std::string_view plural_form(std::string_view number, std::span<const std::string_view> forms) {
  if (forms.size() < 3) return number == "1" ? forms.front() : forms.back();
  const bool is_teen = number.size() > 1 && number[number.size() - 2] == '1';
  const char last = number.empty() || is_teen ? '0' : number.back();
  if (last == '1') return forms[0];
  return last >= '2' && last <= '4' ? forms[1] : forms[2];
}

std::vector<std::string> changed_rules(const ParsedId& id, const Texts& templates) {
  if (!id.family) return {};
  const FamilyInfo family = id.family->info();
  const auto& [fleet, touching, size] = id.rules;
  std::vector<std::string> parts;
  if (fleet != family.stock.fleet) {
    const bool is_one = family.kind == FleetKind::kShip;
    parts.push_back(fill(templates, is_one ? "variant.subtitle.ship" : "variant.subtitle.fleet",
                         {{"ships", write_ships(fleet, family.kind, ' ')}}));
  }
  if (touching != family.stock.touching) {
    parts.push_back(fill(templates, "variant.subtitle." + std::string(write_touching(touching))));
  }
  if (size != family.stock.size) {
    parts.push_back(fill(templates,
                         family.is_size_fixed ? "variant.subtitle.size" : "variant.subtitle.up-to",
                         {{"rows", size.rows}, {"columns", size.columns}}));
  }
  return parts;
}

std::string subtitle(const ParsedId& id, const Texts& templates) {
  std::vector<std::string> parts = changed_rules(id, templates);
  if (!id.seed.empty()) {
    parts.push_back(fill(templates, "variant.subtitle.seed", {{"seed", id.seed}}));
  }
  return join(parts, " · ");
}

}  // namespace

Texts problem_texts(const Problem& problem, const Texts& templates) {
  const ParsedId id = read_id(problem.info().id);
  const std::string prefix = id.stock->info().id + '.';
  Texts texts;
  for (const char* key :
       {"title", "question", "statement", "input", "output", "credit", "invitation"}) {
    texts[key] = template_of(templates, prefix + key);
  }
  if (id.has_own_rules() || !id.seed.empty()) texts["subtitle"] = subtitle(id, templates);
  if (!id.has_own_rules()) return texts;
  texts["credit"] = fill(templates, "variant.credit", {{"credit", texts["credit"]}});
  for (auto& [key, text] : id.family->texts(id.rules, templates)) texts[key] = std::move(text);
  return texts;
}

std::string fill(const Texts& templates, const std::string& key,
                 const std::vector<Argument>& arguments) {
  std::string_view rest = template_of(templates, key);
  std::string text;
  for (;;) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return text.append(rest);
    const std::vector<std::string_view> parts = split(rest.substr(open + 1, close - open - 1), '|');
    const auto argument = std::ranges::find(arguments, parts.front(), &Argument::name);
    if (argument == arguments.end()) {
      throw std::invalid_argument(key + " has no value for " + std::string(parts.front()));
    }
    const std::string_view value = argument->value;
    text += rest.substr(0, open);
    text += parts.size() == 1 ? value : plural_form(value, std::span(parts).subspan(1));
    rest.remove_prefix(close + 1);
  }
}

std::string ships_line(const Fleet& fleet, bool with_counts) {
  std::string line = "[ships:";
  for (const ShipType& type : with_counts ? fleet : smallest_first(fleet)) {
    line += ' ';
    if (with_counts) line += std::to_string(type.ships) + "×";
    line += write_drawing(type.shape);
  }
  return line + ']';
}

std::string touching_sentence(const Texts& templates, Touching touching) {
  return fill(templates, "variant.touching." + std::string(write_touching(touching)));
}

}  // namespace seabattle::variants
