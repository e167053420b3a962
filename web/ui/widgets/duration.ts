import type { Translator } from '../../lib/translator.js';
import './texts.js';

/** A forecast, rounded so that it promises no precision: "10 s", "2 min". */
export function roughDuration(t: Translator, seconds: number): string {
  if (seconds < 55) return t.text('duration.seconds', { count: Math.ceil(seconds / 5) * 5 });
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return t.text('duration.minutes', { count: minutes });
  return t.text('duration.hours', { count: Math.round(minutes / 60) });
}
