#include "placement.hpp"

#include "engine/engine.hpp"
#include "formats/field_text.hpp"
#include "to_js.hpp"

namespace seabattle::js {

std::string placement_to_json(const Field& board, const Placement& placement) {
  std::string json = R"({"board":[")";
  for (const char cell : write_rows(draw_placement(board, placement), '#')) {
    if (cell == '\n') {
      json += R"(",")";
    } else {
      json += cell;
    }
  }
  json.resize(json.size() - 2);
  json += R"(],"ships":[)";
  for (const std::vector<Cell>& cells : placement) {
    json += R"({"cells":[)";
    for (const auto [row, column] : cells) {
      json += '[';
      json += std::to_string(row);
      json += ',';
      json += std::to_string(column);
      json += "],";
    }
    json.back() = ']';
    json += "},";
  }
  if (!placement.empty()) json.pop_back();
  return json + "]}";
}

// One JSON.parse in place of a call into JavaScript for every cell.
val placement_to_js(const Field& board, const Placement& placement) {
  return val::global("JSON").call<val>("parse", to_js(placement_to_json(board, placement)));
}

}  // namespace seabattle::js
