/** A to Z, as in a contest. `index` is from 0. */
export const problemLetter = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);
