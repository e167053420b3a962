import { expect, test } from 'vitest';
import { problemIds } from '../../scripts/lib/texts.js';
import { Link, Look } from '../../wasm/types.js';
import { Translator } from '../../web/lib/translator.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { drawingOf, parsePicture } from '../../web/ui/picture/notation.js';

test('a picture has boards, and a caption that may hold any mark', () => {
  const { fields, caption } = parsePicture('[field: #x/o+ | ~x. : a : `b[0]` | c]');
  expect(caption).toBe('a : `b[0]` | c');
  const [square, row] = fields.map(drawingOf);
  expect(square.board).toMatchObject({ rows: 2, columns: 2 });
  expect([...square.board.looks]).toEqual([Look.ship, Look.hitShip, Look.missed, Look.water]);
  expect([...square.board.links.slice(0, 2)]).toEqual([Link.right, Link.left]);
  expect(square.marks[0].cells).toEqual([[1, 1]]);
  expect([...row.board.looks]).toEqual([Look.zone, Look.hit, Look.water]);
});

test.each([
  '[field: ../. : ragged]',
  '[field: .? : unknown]',
  '[field: .. | : empty]',
  '[field: ..]',
])('%s is no picture', (paragraph) => expect(parsePicture(paragraph)).toBeUndefined());

test('the editorials’ pictures are well formed, and the same in every language', async () => {
  let count = 0;
  for (const id of problemIds()) {
    await filesOf(id).load();
    const [first, ...others] = Translator.all.map((t) =>
      t
        .problem(id, 'editorial')
        .split('\n')
        .filter((paragraph) => paragraph.includes('[field'))
        .map((paragraph) => parsePicture(paragraph)?.fields),
    );
    expect(first, id).not.toContain(undefined);
    expect(others, id).toEqual([first, first]);
    count += first.length;
  }
  expect(count).toBeGreaterThan(0);
});
