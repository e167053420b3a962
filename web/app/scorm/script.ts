// The site's seabattle.js. In a SCORM zip, its tag has the assignment and the ticked runtimes.
import '../embed/script.js';
import { limitRuntimes } from '../../services/runner/offered.js';
import { launch } from './launch.js';

const { scorm, runtimes = '' } = document.currentScript?.dataset ?? {};
if (scorm !== undefined) {
  limitRuntimes(runtimes.split(' '));
  void launch(scorm);
}
