// The messages that the readers of a field's different forms share.
#pragma once

#include "text/message.hpp"

namespace seabattle {

inline constexpr MessageTemplate kStray{"stray-character",
                                        "“{character}” is not a cell. Cells are: {allowed}"};
inline constexpr MessageTemplate kShortRow{
    "row-short",
    "Row {row} is too short: {found} {found|cell|cells} instead of "
    "{expected}."};
inline constexpr MessageTemplate kLongRow{
    "row-long",
    "Row {row} is too long: {found} {found|cell|cells} instead of "
    "{expected}."};
inline constexpr MessageTemplate kMissingRow{"row-missing", "Row {row} of {rows} is missing."};
inline constexpr MessageTemplate kExtraRow{
    "row-extra", "The size line promises {rows} {rows|row|rows}, but more follow."};
inline constexpr MessageTemplate kSwapped{
    "size-swapped",
    "The two sizes seem swapped: the size line says {rows} {columns}, but "
    "the field has {columns} {columns|row|rows} of {rows}. Rows come first."};
inline constexpr MessageTemplate kBlankCells{
    "blank-cells", "Blank cells were read as open water, in a field of {rows}×{columns}."};

}  // namespace seabattle
