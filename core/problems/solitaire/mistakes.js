const wrong = (mistake, language, common, ...edits) => ({
  mistake,
  language,
  verdict: 'WA',
  common,
  edits,
});

export default [
  wrong('lets ships touch at a corner', 'python', true, [
    'b: Place) -> bool:\n',
    'b: Place) -> bool:\n    return any(abs(r - y) + abs(c - x) <= 1 for r, c in a for y, x in b)\n',
  ]),
  wrong('leaves a ship on the field when it goes back', 'python', true, [
    'draw(place, ".", +1)',
    'draw(place, "#", +1)',
  ]),
  wrong('never goes back', 'python', true, ['draw(place, ".", +1)', 'break']),
  wrong('does not check that the clues are covered', 'python', true, ['not in ".o"', 'in ""']),
  wrong('takes every piece for any ship cell', 'python', true, ['".#" + piece', '".#@<>^v+"']),
  wrong('puts ships on water', 'python', true, ['".#" + piece', '".#o" + piece']),
  ...[...'@<>^v+'].map((piece) =>
    wrong(`takes ${piece} for any ship cell`, 'python', false, [
      '".#" + piece',
      `".#${piece}" + piece`,
    ]),
  ),
  wrong('need not cover #', 'python', false, ['not in ".o"', 'not in ".o#"']),
  wrong('never puts a ship in the last column', 'cpp', false, ['p.width > m', 'p.width >= m']),
  wrong('knows no ship longer than 4', 'cpp', false, ['length = lengths[0]', 'length = 4']),
];
