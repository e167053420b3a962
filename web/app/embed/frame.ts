// embed.js: joins the element in embed.html to its address and its parent.
import { OPTION_NAMES } from '../../services/state/options.js';
import type { SeaBattleHTMLElement } from '../element/public.js';
import { openMessage, wrapMessage } from './messages.js';

const PROPERTIES = ['problem', 'input', 'output'] as const;
const ATTRIBUTES = ['lang', 'theme', 'coding', 'code'] as const;

const element = document.querySelector('sea-battle') as SeaBattleHTMLElement;
const isFramed = window.parent !== window;

// Any site may embed this page, and a sandboxed parent has no origin to name.
function tell(type: string, content?: object): void {
  if (isFramed) window.parent.postMessage(wrapMessage(type, content), '*');
}

function readFragment(): void {
  if (location.hash.length > 1) element.setAttribute('state', location.hash.slice(1));
}

function hear({ source, data }: MessageEvent): void {
  const message = isFramed && source === window.parent ? openMessage(data, 'set') : undefined;
  const isText = (name: string) => ['string', 'undefined'].includes(typeof message?.[name]);
  if (!message || ![...PROPERTIES, ...ATTRIBUTES].every(isText)) return;
  for (const name of ATTRIBUTES) {
    if (message[name] !== undefined) element.setAttribute(name, String(message[name]));
  }
  for (const name of PROPERTIES) {
    if (message[name] !== undefined) element[name] = String(message[name]);
  }
}

const parameters = new URLSearchParams(location.search);
// Otherwise the element would take this page's own language.
element.setAttribute('lang', '');
element.setAttribute('remember', '');
for (const name of OPTION_NAMES) {
  const value = parameters.get(name);
  if (value !== null) element.setAttribute(name, value);
}
readFragment();

addEventListener('hashchange', readFragment);
addEventListener('message', hear);
element.addEventListener('seabattle-result', ({ detail }) => tell('result', detail));
element.addEventListener('seabattle-verdict', ({ detail }) => tell('verdict', detail));
new ResizeObserver(() => {
  // The height of "Loading…" would only make the lesson around the frame jump twice.
  if (!element.shadowRoot?.querySelector('.screen, [role=alert]')) return;
  tell('height', { height: Math.ceil(element.getBoundingClientRect().height) });
}).observe(element);
tell('ready');
