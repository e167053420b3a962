#include "brute_force.hpp"

#include <algorithm>
#include <cstdlib>

namespace seabattle::test {
namespace {

using Ship = std::vector<Cell>;

bool clash(const Ship& a, const Ship& b, const std::string& touching) {
  for (const Cell p : a) {
    for (const Cell q : b) {
      const int down = std::abs(p.row - q.row);
      const int across = std::abs(p.column - q.column);
      if (down + across == 0 || (down + across == 1 && touching != "any")) return true;
      if (down == 1 && across == 1 && touching == "none") return true;
    }
  }
  return false;
}

Ship cells_with(const Rows& rows, std::string_view marks) {
  Ship cells;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      if (marks.find(rows[row][column]) != std::string_view::npos) cells.push_back({row, column});
    }
  }
  return cells;
}

bool may_lie(const Game& game, const Ship& ship) {
  const Size size{static_cast<int>(game.board.size()), static_cast<int>(game.board[0].size())};
  std::string under;
  for (const Cell cell : ship)
    under += size.contains(cell) ? game.board[cell.row][cell.column] : 'o';
  const auto count = [&](char mark) { return std::ranges::count(under, mark); };
  if (game.only_remaining && clash(ship, cells_with(game.board, "#"), game.touching)) return false;
  return count('o') == 0 && (count('#') > 0 ? count('#') == std::ssize(ship) : count('.') > 0);
}

std::set<Ship> positions_of(const Game& game, const std::string& drawing) {
  Rows rows(1);
  for (const char symbol : drawing) {
    if (symbol == '/') {
      rows.emplace_back();
    } else {
      rows.back() += symbol;
    }
  }
  std::set<Ship> positions;
  for (unsigned way = 0; way < 8; ++way) {
    for_each_cell({20, 20}, [&](Cell shift) {
      Ship ship = cells_with(rows, "#");
      for (Cell& cell : ship) {
        if ((way & 1U) != 0) std::swap(cell.row, cell.column);
        if ((way & 2U) != 0) cell.row = -cell.row;
        if ((way & 4U) != 0) cell.column = -cell.column;
        cell = cell + shift - Cell{4, 4};
      }
      std::ranges::sort(ship);
      if (may_lie(game, ship)) positions.insert(ship);
    });
  }
  return positions;
}

void place(const Game& game, const std::vector<std::set<Ship>>& positions,
           std::vector<Ship>& placed, std::set<ShipSet>& found) {
  if (placed.size() == positions.size()) {
    const auto is_covered = [&](Cell cell) {
      return std::ranges::any_of(placed,
                                 [&](const Ship& ship) { return clash(ship, {cell}, "any"); });
    };
    if (std::ranges::all_of(cells_with(game.board, game.only_remaining ? "x" : "x#"), is_covered)) {
      found.emplace(placed.begin(), placed.end());
    }
    return;
  }
  for (const Ship& ship : positions[placed.size()]) {
    const auto is_in_way = [&](const Ship& other) { return clash(ship, other, game.touching); };
    if (std::ranges::any_of(placed, is_in_way)) continue;
    placed.push_back(ship);
    place(game, positions, placed, found);
    placed.pop_back();
  }
}

std::string fleet_text(const Game& game) {
  std::string text;
  for (const std::string& ship : game.ships) text += ship + ' ';
  return text;
}

double tuples(const Game& game) {
  double product = 1;
  for (const std::string& ship : game.ships) {
    product *= static_cast<double>(positions_of(game, ship).size());
  }
  return product;
}

}  // namespace

Position Game::position() const {
  return read_position(lines(board), fleet_text(*this), touching, only_remaining);
}

std::string Game::describe() const {
  return lines(board) + fleet_text(*this) + touching + (only_remaining ? " remaining" : "");
}

std::set<ShipSet> all_placements(const Game& game) {
  std::vector<std::set<Ship>> positions;
  positions.reserve(game.ships.size());
  for (const std::string& ship : game.ships) positions.push_back(positions_of(game, ship));
  std::vector<Ship> placed;
  std::set<ShipSet> found;
  place(game, positions, placed, found);
  return found;
}

Game random_game(Random& random) {
  const std::vector<std::string> shapes{"#",   "#",     "#",       "##",      "##",    "#/#",
                                        "###", "##/#.", "###/.#.", "##./.##", "##/##", "###/#.."};
  Game game{Rows(random.between(1, 6), std::string(random.between(1, 6), '.')),
            {},
            random.pick<std::string>({"none", "corners", "any"})};
  for (int count = random.between(1, 6); count > 0; --count) {
    game.ships.push_back(random.pick(shapes));
    if (tuples(game) > 30'000) game.ships.pop_back();
  }

  const Size size{static_cast<int>(game.board.size()), static_cast<int>(game.board[0].size())};
  const std::set<ShipSet> placements = all_placements(game);
  if (!placements.empty()) {
    const int chosen = random.below(static_cast<int>(placements.size()));
    for (const Ship& ship : *std::next(placements.begin(), chosen)) {
      const bool is_sunk = random.below(5) == 0;
      for (const Cell cell : ship) {
        if (is_sunk || random.below(6) == 0)
          game.board[cell.row][cell.column] = is_sunk ? '#' : 'x';
      }
    }
  }
  for (int marks = random.below(3); marks > 0; --marks) {
    const Cell cell = size.cell_at(random.below(size.area()));
    game.board[cell.row][cell.column] = random.pick<char>({'o', 'o', 'o', 'o', 'x', '#'});
  }
  game.only_remaining = random.below(5) == 0;
  return game;
}

Position empty_position(int rows, int columns, const std::string& fleet,
                        std::string_view touching) {
  return read_position(lines(Rows(rows, std::string(columns, '.'))), fleet, touching, false);
}

}  // namespace seabattle::test
