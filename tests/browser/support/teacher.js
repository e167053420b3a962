/** Goes to the teacher's page by the menu, in any language. */
export const openTeacherPage = (app) => app.fromMenu(/For teachers|Учителю|Мұғалімге/);

/** Presses one of the tools on the teacher's page. */
export async function fromTeacherPage(app, name) {
  await openTeacherPage(app);
  await app.scope.locator('.teacher-tools').getByRole('button', { name }).click();
}

/** Opens the form of a new assignment, and ticks problems by their English titles. */
export async function fillAssignment(app, { title, problems }) {
  await openTeacherPage(app);
  await app.button('New assignment').click();
  await app.scope.getByLabel('Title', { exact: true }).fill(title);
  for (const name of problems) await app.scope.getByRole('checkbox', { name }).first().check();
}

/** Gives the link. */
export async function saveAssignment(app) {
  await app.button('Save and get the link').click();
  return app.scope.getByLabel('The assignment’s link').inputValue();
}
