#include "package/statement.hpp"

#include "variants/strings.hpp"

namespace seabattle::package {
namespace {

// `list` is such as "1×#### 2×#./##".
std::vector<ShipPicture> pictures_of(std::string_view list) {
  constexpr std::string_view kTimes = "×";
  std::vector<ShipPicture> ships;
  for (std::string_view item : variants::split(list, ' ')) {
    ShipPicture& ship = ships.emplace_back();
    if (const std::size_t times = item.find(kTimes); times != std::string_view::npos) {
      ship.count = item.substr(0, times);
      item.remove_prefix(times + kTimes.size());
    }
    for (const std::string_view row : variants::split(item, '/')) ship.rows.emplace_back(row);
  }
  return ships;
}

}  // namespace

std::vector<Paragraph> paragraphs_of(std::string_view text) {
  constexpr std::string_view kShips = "[ships: ";
  std::vector<Paragraph> paragraphs;
  for (const std::string_view line : variants::split(text, '\n')) {
    Paragraph& paragraph = paragraphs.emplace_back();
    if (line.starts_with(kShips) && line.ends_with(']')) {
      paragraph.ships = pictures_of(line.substr(kShips.size(), line.size() - kShips.size() - 1));
      continue;
    }
    for (const std::string_view piece : variants::split(line, '`')) {
      paragraph.spans.push_back({std::string(piece), paragraph.spans.size() % 2 == 1});
    }
  }
  return paragraphs;
}

std::string seconds_text(int milliseconds, std::string_view point) {
  std::string fraction = padded(milliseconds % 1000, 3);
  while (fraction.ends_with('0')) fraction.pop_back();
  return std::to_string(milliseconds / 1000) +
         (fraction.empty() ? "" : std::string(point) + fraction);
}

const std::string& Statement::label(std::string_view name) const {
  return texts->at("package." + std::string(name));
}

const std::string& Statement::label(const judging::GroupScore& group) const {
  return label("group." + std::string(name_of(group.group)) +
               (group.has_samples ? "-and-samples" : ""));
}

}  // namespace seabattle::package
