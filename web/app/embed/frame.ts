// embed.js: connects the element in embed.html to its address and its parent.
import * as v from 'valibot';
import type { SeaBattleHTMLElement } from '../element/public.js';
import { createMessage, parseMessage } from './messages.js';

const PROPERTIES = ['problem', 'input', 'output'] as const;
const ATTRIBUTES = ['lang', 'theme', 'coding', 'code'] as const;
const SET_FIELDS = v.entriesFromList([...PROPERTIES, ...ATTRIBUTES], v.optional(v.string()));

const element = document.querySelector('sea-battle') as SeaBattleHTMLElement;
const isFramed = window.parent !== window;

// Any site may embed this page, and a sandboxed parent has no origin to name.
function send(type: string, content?: object): void {
  if (isFramed) window.parent.postMessage(createMessage(type, content), '*');
}

function readFragment(): void {
  if (location.hash.length > 1) element.setAttribute('state', location.hash.slice(1));
}

function receive({ source, data }: MessageEvent): void {
  const message = isFramed && source === window.parent && parseMessage(data, 'set', SET_FIELDS);
  if (!message) return;
  for (const name of ATTRIBUTES) {
    if (message[name] !== undefined) element.setAttribute(name, message[name]);
  }
  for (const name of PROPERTIES) {
    if (message[name] !== undefined) element[name] = message[name];
  }
}

function start(optionNames: string[]): void {
  const parameters = new URLSearchParams(location.search);
  for (const name of optionNames) {
    const value = parameters.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  readFragment();
  addEventListener('hashchange', readFragment);
  addEventListener('message', receive);
  send('ready');
}

// Otherwise the element would take this page's own language.
element.setAttribute('lang', '');
element.setAttribute('remember', '');
element.addEventListener('seabattle-result', ({ detail }) => send('result', detail));
element.addEventListener('seabattle-verdict', ({ detail }) => send('verdict', detail));
new ResizeObserver(() => {
  // The height of "Loading…" would only make the lesson around the frame jump twice.
  if (!element.shadowRoot?.querySelector('.screen, [role=alert]')) return;
  send('height', { height: Math.ceil(element.getBoundingClientRect().height) });
}).observe(element);

// The element's attributes are the address's options. It starts no sooner than the next frame.
void customElements
  .whenDefined('sea-battle')
  .then((definition) => start(Reflect.get(definition, 'observedAttributes')));
