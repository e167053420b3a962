// seabattle.js: defines <sea-battle> from a plain script tag, on any origin.
import { defineSeaBattle } from '../element/define.js';

// `data-site` names the full page, which "Share a link" needs.
const script = document.currentScript as HTMLScriptElement | null;
defineSeaBattle({
  site: script?.dataset.site && new URL(script.dataset.site, document.baseURI).href,
  script: script?.src || undefined,
});
