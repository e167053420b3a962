// Shows the lesson in one of its three languages. A lesson in one language needs none of this.

const LANGUAGES = ['ru', 'kk', 'en'];

/** The language chosen on the full page, if there is one and storage is allowed. */
function storedLanguage() {
  try {
    return JSON.parse(localStorage.getItem('seabattle:settings') ?? '{}').lang;
  } catch {
    return undefined;
  }
}

function firstLanguage() {
  const named = new URLSearchParams(location.search).get('lang');
  const tags = [named, storedLanguage(), ...navigator.languages];
  const codes = tags.map((tag) => String(tag).toLowerCase().split('-')[0] ?? '');
  return codes.find((code) => LANGUAGES.includes(code)) ?? 'en';
}

/** @param {string} lang */
function showLanguage(lang) {
  document.documentElement.lang = lang;
  document.title = document.querySelector(`h1 [lang=${lang}]`)?.textContent ?? document.title;
  for (const element of document.querySelectorAll('sea-battle')) element.setAttribute('lang', lang);
  const frame = document.querySelector('iframe');
  if (!frame) return;
  frame.title = document.querySelector(`h2:last-of-type [lang=${lang}]`)?.textContent ?? '';
  frame.contentWindow?.postMessage({ source: 'seabattle', version: 1, type: 'set', lang }, '*');
}

document.documentElement.lang = firstLanguage();

addEventListener('message', ({ data }) => {
  if (data?.source === 'seabattle' && data.type === 'ready')
    showLanguage(document.documentElement.lang);
});

addEventListener('DOMContentLoaded', () => {
  const select = /** @type {HTMLSelectElement} */ (document.querySelector('#language'));
  select.value = document.documentElement.lang;
  showLanguage(select.value);
  // There is no reload, so the answers and the score stay.
  select.addEventListener('change', () => {
    showLanguage(select.value);
    history.replaceState(null, '', `?lang=${select.value}`);
  });
});
