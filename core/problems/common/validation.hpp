// Shared by the problems that validate several fields against a fleet's rules.
#pragma once

#include <optional>
#include <vector>

#include "grid/validation.hpp"
#include "judge/output_reader.hpp"
#include "problems/parsed_input.hpp"
#include "scene/edit.hpp"
#include "scene/trace.hpp"

namespace seabattle {

using Fields = std::vector<Field>;

// `part`, clamped to a valid index.
int clamp_part(int part, const Fields& fields);

// Adds or removes a field, or edits one. `generate` makes a random one of a size.
void edit_fields(Fields& fields, const Edit& edit, Random& random,
                 Field (*generate)(Size, Random&));

// Reads the YES or NO for field `part`, and returns a message if it is wrong.
std::optional<Message> find_wrong_verdict(bool is_legal, int part, OutputReader& output);

// One field with its faults, and what describe_cell() says of `cell`, if one is given.
// `verdicts` holds 1 for each legal field.
SceneWithMark explain_field(const Fields& fields, int part, const FleetRules& rules,
                            std::vector<std::uint8_t> verdicts,
                            std::optional<Cell> cell = std::nullopt);

std::optional<Mark> describe_cell(const Fields& fields, int part, const FleetRules& rules,
                                  Cell cell);

// Traces each group's flood fill, shape check and corner check, up to the first fault.
// `describe_shape` gives the message for a legal ship of that many cells.
void trace_groups(const Field& field, const FleetRules& rules,
                  Message (*describe_shape)(std::size_t), Trace& trace);

}  // namespace seabattle
