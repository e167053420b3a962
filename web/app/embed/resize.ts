// resize.js: for the host page. Makes each Sea Battle iframe as tall as its content.
import * as v from 'valibot';
import { parseMessage } from './messages.js';

const TALLEST = 20_000;

addEventListener('message', ({ source, data }) => {
  const height = parseMessage(data, 'height', { height: v.pipe(v.number(), v.gtValue(0)) })?.height;
  if (height === undefined) return;
  for (const frame of document.querySelectorAll('iframe')) {
    if (frame.contentWindow !== source) continue;
    // A scroll bar that comes and goes would change the width, and with it the height again.
    frame.setAttribute('scrolling', height > TALLEST ? 'auto' : 'no');
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${Math.min(height, TALLEST)}px`;
  }
});
