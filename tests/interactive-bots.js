// Bots for `gunner` that shoot at every cell in turn, and differ in how they read and write.
// The page and the command must end each of them in the same way.
//
// A language's habits share one program, so that it is compiled once. The habit's number, from 1, is
// the program's argument or else the number of games.

/**
 * `start` runs once. `shoot` prints `r` and `c`, and `read` sets `reply`. Each is one line.
 * @typedef {{ start?: string, shoot: string, read: string, end: string }} Habit
 */

/** @type {(end: string) => (shoot: string, read: string, start?: string) => Habit} */
const ending = (end) => (shoot, read, start) => ({ end, shoot, read, ...(start && { start }) });
const right = ending('finished');
const unflushed = ending('unflushed');
const waiting = ending('waiting');

const PRINT = 'print(r, c, flush=True)';
const READLINE = 'reply = sys.stdin.readline().strip()';
const PRINTF = 'printf("%d %d\\n", r, c);';
const FLUSHED = `${PRINTF} fflush(stdout);`;
const SCANF = 'scanf("%s", reply);';
const COUT = "cout << r << ' ' << c << '\\n';";
const ENDL = "cout << r << ' ' << c << endl;";
const CIN = 'cin >> reply;';
const UNSYNCED = 'ios::sync_with_stdio(false);';
const UNTIED = 'cin.tie(nullptr);';

export const HABITS = {
  python: [
    right('print(r, c)', 'reply = input()'),
    right(PRINT, READLINE),
    right('print(r); print(c)', 'reply = input()'),
    right('print(r, c, end="\\r\\n"); sys.stdout.flush()', 'reply = next(sys.stdin).strip()'),
    right(
      'sys.stdout.buffer.write(b"%d %d\\n" % (r, c)); sys.stdout.buffer.flush()',
      'reply = sys.stdin.buffer.readline().decode().strip()',
    ),
    right('os.write(1, b"%d %d\\n" % (r, c))', 'reply = os.read(0, 4096).decode().strip()'),
    right(PRINT, 'reply = "".join(iter(lambda: sys.stdin.read(1), "\\n"))'),
    right('print(r, c)', READLINE, 'sys.stdout.reconfigure(line_buffering=True)'),
    right(
      'print(r, c, file=out, flush=True)',
      'reply = source.readline().strip()',
      'source, out = open(0), open(1, "w")',
    ),
    unflushed('print(r, c)', READLINE),
    unflushed('print(r, c, end="", flush=True)', 'reply = input()'),
    unflushed('print(r, c, file=out)', 'reply = input()', 'out = open(1, "w")'),
    waiting(PRINT, 'reply = sys.stdin.read()'),
    waiting(PRINT, 'reply = sys.stdin.readlines()[0]'),
    waiting('pass', 'reply = input()'),
  ],
  c: [
    right(FLUSHED, SCANF),
    right(FLUSHED, 'scanf(" %15[a-z]", reply);'),
    right(FLUSHED, 'fgets(reply, sizeof reply, stdin); reply[strlen(reply) - 1] = 0;'),
    right(FLUSHED, "for (char* p = reply; (*p = getchar()) != '\\n' || (*p = 0); ++p) {}"),
    right(PRINTF, SCANF, 'setbuf(stdout, NULL);'),
    right(PRINTF, SCANF, 'setvbuf(stdout, NULL, _IOLBF, BUFSIZ);'),
    unflushed(PRINTF, SCANF),
    unflushed(`${PRINTF} if (r + c > 2) fflush(stdout);`, SCANF),
    unflushed('printf("%d %d", r, c); fflush(stdout);', SCANF),
    waiting(FLUSHED, 'scanf("%s\\n", reply);'),
    waiting(FLUSHED, 'scanf("%s ", reply);'),
    waiting(FLUSHED, 'fread(reply, 1, sizeof reply, stdin);'),
  ],
  cpp: [
    right(COUT, CIN),
    right(COUT, CIN, UNSYNCED),
    right(PRINTF, CIN),
    right(ENDL, CIN, UNSYNCED + UNTIED),
    right(`${COUT} cout.flush();`, 'getline(cin, reply);', UNSYNCED + UNTIED),
    right(`${COUT} fflush(stdout);`, 'getline(cin, reply);', UNTIED),
    right(ENDL, 'cin >> reply; cin.ignore();'),
    right(FLUSHED, CIN, UNSYNCED + UNTIED),
    unflushed(COUT, CIN, UNTIED),
    unflushed(COUT, CIN, UNSYNCED + UNTIED),
    unflushed(`${COUT} fflush(stdout);`, CIN, UNSYNCED + UNTIED),
    unflushed(PRINTF, CIN, UNSYNCED),
    waiting(ENDL, 'cin >> reply >> ws;'),
  ],
};

/** @typedef {keyof typeof HABITS} Language */

/** @type {(habit: Habit, number: number) => string} */
const pythonCase = ({ start = 'pass', shoot, read }, number) => `if habit == ${number}:
    ${start}
    for game in range(games):
        for cell in range(100):
            r, c = cell // 10 + 1, cell % 10 + 1
            ${shoot}
            ${read}  # read ${number}
            if reply == "win":
                break`;

/** @type {(habit: Habit, number: number) => string} */
const cCase = ({ start = '', shoot, read }, number) => `if (habit == ${number}) {
  ${start}
  for (int game = 0; game < games; ++game) {
    for (int cell = 0; cell < 100; ++cell) {
      int r = cell / 10 + 1, c = cell % 10 + 1;
      ${shoot}
      ${read}  // read ${number}
      if (strcmp(&reply[0], "win") == 0) break;
    }
  }
}`;

/** @type {(top: string, habits: Habit[]) => string} */
const cProgram = (top, habits) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
${top}
int main(int argc, char** argv) {
char line[16] = "";
read(0, line, sizeof line - 1);
int games = atoi(line), habit = argc > 1 ? atoi(argv[1]) : games;
${habits.map((habit, index) => cCase(habit, index + 1)).join('\n')}
}
`;

/** The first line is read past the libraries' buffers, so that each habit starts afresh. */
export const SOURCES = {
  python: `import os, sys
games = int(os.read(0, 16))
habit = int(sys.argv[1]) if sys.argv[1:] else games
${HABITS.python.map((habit, index) => pythonCase(habit, index + 1)).join('\n')}
`,
  c: cProgram('char reply[16];', HABITS.c),
  cpp: cProgram('#include <iostream>\nusing namespace std;\nstring reply;', HABITS.cpp),
};

/** @type {(language: Language, number: number) => number} */
export const lineOfRead = (language, number) =>
  SOURCES[language].split('\n').findIndex((line) => line.endsWith(` read ${number}`)) + 1;

const ROWS = ['####.###..', '', '###.##.##.', '', '##.#.#.#..', '', '#'];
const FIELD = Array.from({ length: 10 }, (_, row) => `${(ROWS[row] ?? '').padEnd(10, '.')}\n`);
/** The same fleet in each game. */
export const inputOf = (games) => `${games}\n${FIELD.join('').repeat(games)}`;
/** Row by row, up to the last ship. */
const GAME = Array.from({ length: 61 }, (_, i) => `${Math.floor(i / 10) + 1} ${(i % 10) + 1}\n`);
export const shotsOf = (games) => GAME.join('').repeat(games);
