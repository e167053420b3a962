// Keeps a lesson's score. A verdict made in the browser is for practice: a student can forge it.

/** @type {Set<string>} */
const solvedExercises = new Set();

/**
 * @param {string} exercise
 * @param {string} verdict
 */
function recordVerdict(exercise, verdict) {
  if (verdict === 'OK') solvedExercises.add(exercise);
  document.querySelector('#score')?.replaceChildren(String(solvedExercises.size));
}

// An element reports by an event…
document.addEventListener('seabattle-verdict', ({ target, detail }) => {
  if (target === document.querySelector('#count')) recordVerdict('count', detail.verdict);
});

// …and an iframe by a message.
addEventListener('message', ({ source, data }) => {
  const isOurFrame = source === document.querySelector('iframe')?.contentWindow;
  if (isOurFrame && data?.source === 'seabattle' && data.version === 1 && data.type === 'verdict') {
    recordVerdict('validate', data.verdict);
  }
});
