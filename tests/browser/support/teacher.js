/** Goes to the teacher's page by the menu, in any language. */
export const openTeacherPage = (app) => app.fromMenu(/For teachers|Учителю|Мұғалімге/);

/** Presses one of the tools on the teacher's page. */
export async function fromTeacherPage(app, name) {
  await openTeacherPage(app);
  await app.scope.locator('.teacher-tools').getByRole('button', { name }).click();
}
