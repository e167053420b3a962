export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFiles(onChoose: (files: File[]) => unknown, multiple = true): void {
  const chooser = Object.assign(document.createElement('input'), { type: 'file', multiple });
  chooser.addEventListener('change', () => chooser.files?.length && onChoose([...chooser.files]));
  chooser.click();
}

export const chooseFile = (onChoose: (file: File) => unknown) =>
  chooseFiles(([file]) => file && onChoose(file), false);

/** For messages: a file's name may be of any length. */
export const shortName = ({ name }: File) => name.slice(0, 60);

/** Letters and digits alone are safe in a file's name everywhere. */
export const safeFileStem = (text: string) =>
  (text.match(/[\p{L}\p{N}]+/gu) ?? []).join('-').slice(0, 60);

/** The first bytes as text, to tell a file's kind. Empty if it cannot be read. */
export const startOf = (file: Blob, bytes: number) =>
  file
    .slice(0, bytes)
    .text()
    .catch(() => '');
