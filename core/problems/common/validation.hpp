// Shared by the problems that validate several fields against a fleet's rules.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grid/validation.hpp"
#include "judge/output_reader.hpp"
#include "problems/parsed_input.hpp"
#include "scene/edit.hpp"
#include "scene/trace.hpp"

namespace seabattle {

inline constexpr MessageTemplate kLegalField{
    "field-legal", "{ships} {ships|ship|ships}, with no wrong shape and no contact."};

using Fields = std::vector<Field>;

// `part`, clamped to a valid index.
int clamp_part(int part, const Fields& fields);

// Adds or removes a field, or edits one. `generate` makes a random one of a size.
void edit_fields(Fields& fields, const Edit& edit, const std::function<Field(Size)>& generate);

// Reads the YES or NO for field `part`, and returns a message if it is wrong.
std::optional<Message> find_wrong_verdict(bool is_legal, int part, OutputReader& output);

// The field number `part` with its faults. `if_legal` is the summary if it has none, and `verdicts`
// holds 1 for each legal field.
Scene explain_validation(const Field& field, const Validation& validation, Message if_legal,
                         int part, std::vector<std::uint8_t> verdicts);

std::optional<Mark> describe_cell(const Fields& fields, int part, const FleetRules& rules,
                                  Cell cell);

// Traces each group's flood fill, shape check and, if the rules ask for it, corner check, up to the
// first fault.
// `describe_shape` gives the message for a legal ship of that many cells.
void trace_groups(const Field& field, const FleetRules& rules,
                  const std::function<Message(std::size_t)>& describe_shape, Trace& trace);

}  // namespace seabattle
