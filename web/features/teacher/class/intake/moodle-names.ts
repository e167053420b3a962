// The names in Moodle's "Download all submissions".
import { isAnonymous } from '../roster/names.js';

/**
 * A folder, with or without a closing underscore, or the same before a file's own name. Moodle
 * turns the underscores in a student's name into spaces. The default group has no number.
 */
const SUBMISSION = /^(.+?)(?:_(\d+))?_+assignsubmission_([a-z]+)(?:_(.*)|\.zip)?$/s;

export interface MoodlePath {
  name: string;
  participantId: string | undefined;
  isOnlineText: boolean;
  /** The path that the student gave the file. */
  rest: string[];
}

export function readMoodlePath(path: readonly string[]): MoodlePath | undefined {
  const index = path.findIndex((part) => SUBMISSION.test(part));
  const [, name, participantId, plugin, fileName] = path[index]?.match(SUBMISSION) ?? [];
  if (!name) return undefined;
  return {
    name: isAnonymous(name) && participantId ? `${name} ${participantId}` : name,
    participantId,
    isOnlineText: plugin === 'onlinetext',
    rest: [...(fileName ? [fileName] : []), ...path.slice(index + 1)],
  };
}
