import { stallLongWork } from '../../stalled-work.js';

/** Runs in the page. */
function replaceWorker(prelude) {
  window.stalls = true;
  window.Worker = class extends Worker {
    constructor(url) {
      const source = `(${prelude})(self); importScripts('${url}');`;
      super(window.stalls ? URL.createObjectURL(new Blob([source])) : url);
    }
  };
}

/** Long work never ends in a worker that starts while `window.stalls` is set, as it is at first. */
export const stallWorkers = (page) => page.addInitScript(replaceWorker, String(stallLongWork));
