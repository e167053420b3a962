// The sentences of hints. Their translations are in web/ui/puzzle/hint-texts.
#pragma once

#include "text/message.hpp"

namespace seabattle::puzzle::sentence {

// Easy deductions.
inline constexpr MessageTemplate kEmptyRow{"deduction.empty-row",
                                           "Row {row} has a sum of 0, so it is all water."};
inline constexpr MessageTemplate kEmptyColumn{
    "deduction.empty-column", "Column {column} has a sum of 0, so it is all water."};
inline constexpr MessageTemplate kFullRow{"deduction.full-row",
                                          "Row {row} has all its ships, so the rest is water."};
inline constexpr MessageTemplate kFullColumn{
    "deduction.full-column", "Column {column} has all its ships, so the rest is water."};
inline constexpr MessageTemplate kRowNeedsAll{
    "deduction.needed-row", "Row {row} can reach its sum only with a ship in every free cell."};
inline constexpr MessageTemplate kColumnNeedsAll{
    "deduction.needed-column",
    "Column {column} can reach its sum only with a ship in every free cell."};
inline constexpr MessageTemplate kSingleClue{
    "deduction.single", "{cell} is a whole ship, so there is water all round it."};
inline constexpr MessageTemplate kEndClue{"deduction.end",
                                          "{cell} is the end of a ship, so the ship goes on to "
                                          "{next}, and the other cells around {cell} are water."};
inline constexpr MessageTemplate kMiddleInRow{"deduction.middle-row",
                                              "{cell} is the middle of a ship that has no room to "
                                              "lie up and down, so it goes left and right."};
inline constexpr MessageTemplate kMiddleInColumn{"deduction.middle-column",
                                                 "{cell} is the middle of a ship that has no room "
                                                 "to lie left and right, so it goes up and down."};
inline constexpr MessageTemplate kCornersOfCell{
    "deduction.corners",
    "Ships are straight and never touch, so the cells at the corners of {cell} are water."};
inline constexpr MessageTemplate kSidesOfShip{"deduction.sides",
                                              "Ships are straight and never touch, so there is "
                                              "water along both sides of the ship at {cell}."};

// Medium deductions.
inline constexpr MessageTemplate kLongestShip{"deduction.longest",
                                              "No longer ship is left to find, so the ship at "
                                              "{cell} is complete and has water all round it."};
inline constexpr MessageTemplate kGrowingShip{
    "deduction.growing",
    "No ship of length {size} is left to find, so the ship at {cell} must go on to {next}."};
inline constexpr MessageTemplate kOnlyPlace{
    "deduction.only-place",
    "Only one place is left for a ship of length {size}, so it lies at {cell}."};
inline constexpr MessageTemplate kOnlyPlaces{
    "deduction.only-places",
    "{count} ships of length {size} are left to find, and there are just {count} places for them."};
inline constexpr MessageTemplate kNoShipFitsCell{
    "deduction.no-fit", "None of the ships left to find can cover {cell}, so it is water."};
inline constexpr MessageTemplate kNoShipFitsCells{
    "deduction.no-fit.cells",
    "None of the ships left to find can cover {cell} or the other highlighted cells, so they are "
    "water."};
inline constexpr MessageTemplate kRowPair{
    "deduction.pair-row",
    "Row {row} needs a ship at {cell} or {next}, so a cell at a corner of both is water."};
inline constexpr MessageTemplate kColumnPair{
    "deduction.pair-column",
    "Column {column} needs a ship at {cell} or {next}, so a cell at a corner of both is water."};
inline constexpr MessageTemplate kCommonShip{
    "deduction.common-ship",
    "Wherever the remaining ship of length {size} lies, it covers {cell}."};
inline constexpr MessageTemplate kCommonWater{
    "deduction.common-water",
    "Wherever the remaining ship of length {size} lies, it leaves water beside it at {cell}."};
inline constexpr MessageTemplate kEveryExtension{
    "deduction.extension", "Each remaining ship that can cover {cell} also covers {next}."};

// Hard deductions.
inline constexpr MessageTemplate kShipRefuted{
    "deduction.not-ship", "If {cell} were a ship, {reason}, so {cell} is water."};
inline constexpr MessageTemplate kWaterRefuted{
    "deduction.not-water", "If {cell} were water, {reason}, so {cell} is a ship."};
inline constexpr MessageTemplate kShipRefutedLater{
    "deduction.not-ship.chain",
    "If {cell} were a ship, the faint marks would follow and {reason}, so {cell} is water."};
inline constexpr MessageTemplate kWaterRefutedLater{
    "deduction.not-water.chain",
    "If {cell} were water, the faint marks would follow and {reason}, so {cell} is a ship."};

// Other hints.
inline constexpr MessageTemplate kReveal{
    "deduction.reveal",
    "No deduction was found, so here is a cell from a solution: {cell} is a ship."};
inline constexpr MessageTemplate kWrongShip{"deduction.wrong-ship",
                                            "{cell} is marked as a ship, but it is water."};
inline constexpr MessageTemplate kWrongWater{"deduction.wrong-water",
                                             "{cell} is marked as water, but it is a ship."};
inline constexpr MessageTemplate kWrongShipBecause{"deduction.wrong-ship.reason",
                                                   "{cell} cannot be a ship: {reason}."};
inline constexpr MessageTemplate kWrongWaterBecause{"deduction.wrong-water.reason",
                                                    "{cell} cannot be water: {reason}."};
inline constexpr MessageTemplate kDeadEnd{
    "deduction.dead-end",
    "The mark at {cell} may fit some solution, but none has it together with your earlier marks."};
inline constexpr MessageTemplate kSolved{"deduction.solved", "Every ship is found."};
inline constexpr MessageTemplate kNoSolution{
    "deduction.no-solution", "This puzzle has no solution, so check its sums, fleet and clues."};

// Clauses for `{reason}`.
inline constexpr MessageTemplate kRowOver{"deduction.reason.row-over",
                                          "row {row} would have too many ship cells"};
inline constexpr MessageTemplate kColumnOver{"deduction.reason.column-over",
                                             "column {column} would have too many ship cells"};
inline constexpr MessageTemplate kRowUnder{"deduction.reason.row-under",
                                           "row {row} could not reach its sum"};
inline constexpr MessageTemplate kColumnUnder{"deduction.reason.column-under",
                                              "column {column} could not reach its sum"};
inline constexpr MessageTemplate kCornersTouch{
    "deduction.reason.touching", "ship cells would touch at a corner, at {cell} and {next}"};
inline constexpr MessageTemplate kShapeBroken{"deduction.reason.shape",
                                              "the clue at {cell} would have the wrong shape"};
inline constexpr MessageTemplate kUnlistedShip{
    "deduction.reason.unlisted",
    "{cell} would be a ship of length {size}, which the fleet does not have"};
inline constexpr MessageTemplate kExtraShip{
    "deduction.reason.extra", "there would be more ships of length {size} than the fleet has"};
inline constexpr MessageTemplate kTooLong{
    "deduction.reason.long", "the ship at {cell} would be longer than any that is left to find"};
inline constexpr MessageTemplate kNoRoom{"deduction.reason.room",
                                         "a ship of length {size} would have no room"};
inline constexpr MessageTemplate kUncovered{
    "deduction.reason.uncovered", "no remaining ship could cover the ship cell at {cell}"};

}  // namespace seabattle::puzzle::sentence
