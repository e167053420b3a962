// A stand-in for Moodle: scorm-again's API in a page, and a SCORM zip's files in a frame.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/run.js';
import { App } from './app.js';
import { serve } from './server.js';

/**
 * Runs in the LMS's page. scorm-again always takes 64,000 characters of suspend_data, so the
 * standard's limit is added here, with the error that Moodle's strict mode gives.
 */
function startLms({ cmi, limit }) {
  const api = new Scorm12API({ strict_errors: true, autocommit: false, logLevel: 5 });
  api.loadFromJSON({ cmi });
  const lms = { calls: [], errors: [], committed: undefined, isDown: false };
  const refuse = (code) => {
    api.throwSCORMError('api', code);
    return 'false';
  };
  const answer = (name, element, value) => {
    if (element === 'cmi.suspend_data' && value?.length > limit) return refuse(405);
    if (name === 'LMSCommit' && lms.isDown) return refuse(101);
    const result = api[name](element, value);
    if (name === 'LMSCommit') lms.committed = api.renderCMIToJSONObject().cmi;
    return result;
  };
  const logged = (name) => (element, value) => {
    const result = answer(name, element, value);
    const call = `${name} ${element}`.trim();
    lms.calls.push(call);
    if (api.LMSGetLastError() !== '0') lms.errors.push(`${call}: ${api.LMSGetLastError()}`);
    return result;
  };
  const names = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'];
  window.API = Object.fromEntries(names.map((name) => [name, logged(name)]));
  window.API.LMSGetLastError = () => api.LMSGetLastError();
  window.lms = lms;
}

/** `files` are those of the zip, by path. */
export async function serveLms(files) {
  const library = readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.min.js'));
  const server = await serve({
    pages: {
      ...Object.fromEntries(
        Object.entries(files).map(([path, body]) => [`/sco/${path}`, { body }]),
      ),
      '/scorm12.js': { body: library },
      '/': {
        body: '<!doctype html><title>LMS</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script src="scorm12.js"></script><body style="margin: 0">',
      },
    },
  });

  /** `saved` is what `leave` gave for this student, and `core` overrides parts of `cmi.core`. */
  server.enter = async (page, student, { saved, core, limit = 4096 } = {}) => {
    const { lesson_status, score } = saved?.core ?? {};
    const cmi = {
      suspend_data: saved?.suspend_data ?? '',
      core: { ...student, ...(score && { lesson_status, score }), credit: 'credit', ...core },
    };
    await page.goto(server.url);
    await page.evaluate(startLms, { cmi, limit });
    await page.evaluate(() => {
      const style = 'display: block; width: 100%; height: 100vh; border: 0';
      document.body.innerHTML = `<iframe src="sco/index.html" style="${style}"></iframe>`;
    });
    const app = new App(page, page.locator('body > iframe').contentFrame());
    const state = () => page.evaluate(() => window.lms);
    const leave = async () => {
      await page.evaluate(() => document.querySelector('iframe').remove());
      return state();
    };
    return { app, state, leave };
  };
  return server;
}
