// An assignment's link, written and read.
import type { Reason } from '../../../lib/reason.js';
import { type Assignment, unpackAssignment } from '../../../services/assignment/assignment.js';

export function assignmentLink(site: string, packed: string, lang: string): string {
  const url = new URL(site);
  url.search = String(new URLSearchParams({ assignment: packed, lang }));
  return url.href;
}

/** Takes a link or embed code, with any text around it. */
export async function assignmentIn(text: string): Promise<{ value: Assignment } | Reason> {
  const [, packed] = text.match(/\bassignment="?([\w.-]*[\w-])/) ?? [];
  if (!packed) return { key: 'assign.no-link' };
  const content = await unpackAssignment(packed);
  return 'fault' in content ? { key: content.fault } : content;
}

/** Whether the address leads to another place on each device. */
export function isLocalAddress(link: string): boolean {
  const { protocol, hostname } = new URL(link);
  return protocol === 'file:' || ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}
